import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cliPath, projectRoot } from "./support/cli.js";
import { needProgram } from "./support/forge/needs.js";
import { start } from "./support/forge/run.js";
import { openPull, workflowStep } from "./support/forge/scene.js";
import { commit, git, scratchDir, scratchRepo } from "./support/repo.js";

const yaml = createRequire(join(projectRoot, "packages/orchestrator/package.json"))("yaml");
const read = (path: string) => readFileSync(join(projectRoot, path), "utf8");
const action = yaml.parse(read("action.yml"));
const actionlint = needProgram("actionlint", "the check of the action and the workflows in the docs");

describe.skipIf(!actionlint)("actionlint", () => {
  const workflows = [...read("docs/ci.md").matchAll(/```yaml\n(name:.*?)```/gs)].map(([, text]) => text);
  const lint = (workflow: string) => {
    const dir = scratchRepo({
      "poise/action.yml": read("action.yml"),
      ".github/workflows/poise.yml": workflow.replaceAll("OWNER/poise@REF", "./poise"),
    });
    const { status, stdout, stderr } = spawnSync(actionlint, ["-no-color"], { cwd: dir, encoding: "utf8" });
    return { status, output: stdout + stderr };
  };

  test("accepts the workflows in the docs, with the action's inputs and outputs", () => {
    expect(workflows.map(lint)).toEqual(Array(2).fill({ status: 0, output: "" }));
    expect(lint(workflows[1].replace("post:", "pots:")).output).toContain('input "pots" is not defined');
  });

  // It reads no composite steps, so they are put in a workflow.
  test("accepts the action's steps", () => {
    const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: "string" }]));
    const jobs = { review: { "runs-on": "ubuntu-latest", steps: action.runs.steps } };
    expect(lint(yaml.stringify({ on: { workflow_call: { inputs } }, jobs }))).toEqual({ status: 0, output: "" });
  });
});

describe("the action's steps after the build", () => {
  /** On the checkout that a workflow gets by default: one commit deep, and no branch but the one asked for. */
  async function runAction(inputs: Record<string, string> = {}, checkout = "merge") {
    const { github, dir, pull } = await openPull();
    git(dir, "switch", "-q", "main");
    commit(dir, { "README.md": "Main has moved on." });
    git(dir, "switch", "-qc", "merge");
    git(dir, "merge", "-q", "--no-ff", "--no-edit", "feature");
    const workspace = scratchDir();
    git(workspace, "clone", "-q", "--depth=1", "--branch", checkout, `file://${dir}`, ".");

    const job = workflowStep({ pull_request: pull }, { ...github.env, GITHUB_TOKEN: "" });
    const context = {
      "steps.build.outputs.cli": cliPath,
      "github.token": github.env.GITHUB_TOKEN,
      "github.event.pull_request.base.ref || github.event.repository.default_branch": pull.base.ref,
      "github.event.pull_request.head.sha": pull.head.sha,
    };
    const evaluate = (text: string) => text.replace(/\$\{\{ (.*?) \}\}/g, (_, name) => context[name]);
    for (const [name, input] of Object.entries(action.inputs)) {
      context[`inputs.${name}`] = inputs[name] ?? evaluate(input.default);
    }
    const statuses = [];
    let log = "";
    for (const { run, env } of action.runs.steps.slice(1)) {
      const variables = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, evaluate(value)]));
      const step = await start("bash", ["-eo", "pipefail", "-c", run], workspace, { ...job.env, ...variables });
      statuses.push(step.status);
      log += step.stdout + step.stderr;
    }
    return { statuses, log, output: job.output(), comments: github.comments };
  }

  test.each(["merge", "feature", "main"])("fetch the history for a checkout of %s, and review", async (checkout) => {
    const { statuses, log, output, comments } = await runAction({}, checkout);
    expect([statuses, output], log).toEqual([[0, 1], "decision=CHANGES-REQUESTED\n"]);
    expect(comments).toMatchObject([{ body: expect.stringContaining("Change: 1 file") }]);
  });

  test("neither comment nor fail when told not to", async () => {
    const outcome = await runAction({ post: "false", fail: "false" });
    expect(outcome).toMatchObject({ statuses: [0, 0], output: "decision=CHANGES-REQUESTED\n", comments: [] });
  });

  test.each([
    [{ fail: "false", config: "missing.yaml" }, "Cannot read the config missing.yaml"],
    [{ post: "yes" }, "take true or false"],
    [{ dir: "--help" }, "--help"],
  ])("fail on %j", async (inputs, message) => {
    expect(await runAction(inputs)).toMatchObject({ statuses: [0, 2], log: expect.stringContaining(message) });
  });
});
