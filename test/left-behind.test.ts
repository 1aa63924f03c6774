import { chmodSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { poise } from "./support/cli.js";
import { poiseIn, workflowCommands } from "./support/forge/run.js";
import { openPull, workflowStep } from "./support/forge/scene.js";
import { reviewOf } from "./support/gate.js";
import {
  APP,
  changedApp,
  DIFFERENCE,
  LABELS,
  LIMIT_RAISED,
  NEW_LABEL,
  NEW_STATUS,
  RENAMED_EVENT,
  STATUS,
} from "./support/left-behind.js";
import { isWindows } from "./support/platform.js";
import { commit, git, scratchDir, writeFiles } from "./support/repo.js";
import { boundByPermissions, run } from "./support/robust/process.js";

const GATE = ["--fail-on", "left-behind"];
const GATED = { "poise.yaml": "review:\n  failOn: left-behind\n" };

describe("a review that finds something left behind", () => {
  it.each([
    ["set", NEW_STATUS, { file: "src/status.ts", line: 1 }, { file: "src/labels.ts", line: 1 }, "`refunded`"],
    ["limit", LIMIT_RAISED, { file: "src/refund.ts", line: 3 }, { file: "src/preview.ts", line: 3 }, "45"],
    ["key", RENAMED_EVENT, { file: "src/pay.ts", line: 2 }, { file: "src/mail.ts", line: 2 }, "`order.settled`"],
  ])("gives both ends of a %s in JSON", (kind, change, edited, untouched, words) => {
    const difference = expect.stringContaining(words);
    // A bare number may well be meant to differ.
    const confidence = kind === "limit" ? "medium" : "high";
    expect(reviewOf(changedApp(change))).toMatchObject({
      decision: "APPROVED",
      change: { oneSidedEdits: [{ kind, confidence, edited, untouched, difference }] },
    });
  });

  it("says so in the headline, the row and the text, and exits with 0", () => {
    const { status, stdout, stderr } = poise(["review", changedApp(NEW_STATUS)]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^Review: APPROVED, with 1 place left behind\n/);
    expect(stdout).toContain("\nLeft behind: 1 place may need the same edit (not blocking)\n");
    expect(stdout).toContain(`\n1. [high] ${DIFFERENCE}`);
    expect(stdout).toContain("put the comment `poise-accept left-behind: REASON` above the place left behind.");
    expect(stdout).toContain("\n   changed: src/status.ts:1\n   left behind: src/labels.ts:1-6\n");
  });

  it("says so in Markdown, outside any fold", () => {
    const { stdout } = poise(["review", changedApp(NEW_STATUS), "--format", "markdown"]);
    expect(stdout).toMatch(/^## Poise review: APPROVED, with 1 place left behind\n/);
    expect(stdout).toContain("| Left behind | 1 place may need the same edit (not blocking) |");
    expect(stdout).toContain(`- **high** — ${DIFFERENCE}`);
    expect(stdout).toContain("  - Left behind: `src/labels.ts:1-6`");
    expect(stdout).not.toContain("<details>");
  });

  it("shows five places, and folds or counts the rest", () => {
    const topics = ["cart", "stock", "review", "invoice", "parcel", "coupon", "gift"];
    const ends = (file: string, call: string, ending: string) =>
      Object.fromEntries(topics.map((topic) => [`src/${topic}/${file}.ts`, `bus.${call}("${topic}.${ending}", f);`]));
    const dir = changedApp(ends("send", "emit", "saved"), {
      ...ends("send", "emit", "changed"),
      ...ends("listen", "on", "changed"),
    });
    const text = poise(["review", dir]).stdout;
    expect([text.match(/^ {3}left behind: /gm)?.length, text]).toEqual([5, expect.stringContaining("2 more places")]);
    const parts = poise(["review", dir, "--format", "markdown"]).stdout.split("<summary>2 more</summary>");
    expect(parts.map((part) => part.match(/- Left behind: /g)?.length)).toEqual([5, 2]);
    expect(poise(["review", dir, "--format", "html"]).stdout).toMatch(/<summary>2 more</);
  });

  it("shows the code at both ends in HTML", () => {
    const html = poise(["review", changedApp(NEW_STATUS), "--format", "html"]).stdout;
    const textOf = (markup: string) => markup.replace(/<[^>]*>/g, "").replaceAll("&#34;", '"');
    const [above, section] = html.split('id="left-behind"').map(textOf);
    expect(above).toContain("1 place left behind");
    for (const words of ["high confidence", '"cancelled" | "refunded"', 'shipped: "On its way"'])
      expect(section).toContain(words);
  });

  it.each([
    [[], "warning"],
    [GATE, "error"],
  ])("puts a SARIF result on the edited line, with %j as a(n) %s", (flags, level) => {
    const [log] = JSON.parse(poise(["review", changedApp(NEW_STATUS), "--format", "sarif", ...flags]).stdout).runs;
    const at = (uri: string) => [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 1 } } }];
    expect(log.results).toMatchObject([
      { level, locations: at("src/status.ts"), relatedLocations: at("src/labels.ts") },
    ]);
    expect(log.results[0].message.text).toContain("refunded");
    expect(log.tool.driver.rules[log.results[0].ruleIndex].id).toBe("left-behind");
  });

  it.each([
    [[], "warning", "APPROVED"],
    [GATE, "error", "CHANGES-REQUESTED"],
  ])("annotates the edited line in a workflow, with %j as a(n) %s, and comments", async (flags, name, decision) => {
    const { github, dir, pull } = await openPull({ base: APP, change: NEW_STATUS });
    const step = workflowStep({ pull_request: pull }, github.env);
    const { stdout, stderr } = await poiseIn(dir, ["review", "--post", ...flags], step.env);
    expect(workflowCommands(`${stdout}\n${stderr}`)).toEqual([
      {
        name,
        title: "Poise: left behind",
        file: "src/status.ts",
        line: "1",
        message: expect.stringMatching(/^`refunded` .*\nOther end: src\/labels.ts:1-6\nNext: /),
      },
    ]);
    expect(step.output()).toBe(`decision=${decision}\n`);
    for (const page of [github.comments[0].body, step.summary()]) {
      expect(page).toContain(`## Poise review: ${decision}, with 1 place left behind`);
      expect(page).toContain(`/blob/${pull.head.sha}/src/labels.ts#L1-L6`);
    }
  });
});

describe("a review with a lead", () => {
  const withLead = () =>
    changedApp(
      { "src/cli.ts": 'run("refresh");\n' },
      { ...APP, "src/cli.ts": 'run("sync-stock");\n', "README.md": "Try sync-stock.\n" },
    );
  const REASON = "`README.md` has similar lines, but still has the removed `sync-stock`, and lacks the new `refresh`";

  it("counts it in one line, and passes the gate", () => {
    const { status, stdout } = poise(["review", withLead(), ...GATE]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Review: APPROVED\n/)]);
    expect(stdout).toContain(" Left behind: nothing proved; 1 lead not judged (see `--leads`). ");
    expect(stdout).not.toContain("README.md");
  });

  it.each([
    ["review --leads", `1. ${REASON}\n   changed: src/cli.ts:1\n   look at: README.md:1\n`],
    ["review --leads --format markdown", `- ${REASON}\n  - Changed: \`src/cli.ts:1\`\n  - Look at: \`README.md:1\`\n`],
    ["assess-coupling --base main --leads", `- ${REASON}\n`],
    ["review --format json", '"id": "lead:src/cli.ts:README.md"'],
    ["review --format html", "<summary>1 lead</summary>"],
  ])("lists it with %s", (command, text) => {
    expect(poise([...command.split(" "), withLead()]).stdout).toContain(text);
  });

  it("lists it with its answer, once it has one", () => {
    const answers = [{ id: "lead:src/cli.ts:README.md", choice: "fine", reason: "It tells of the old release." }];
    const file = join(scratchDir({ "answers.json": { answers } }), "answers.json");
    expect(poise(["review", withLead(), "--leads", "--answers", file]).stdout).toContain(`1. [fine] ${REASON}`);
  });

  it("gives its paths from the folder under review", () => {
    const { leads } = reviewOf(join(withLead(), "src")).change;
    expect(leads).toMatchObject([{ edited: { file: "cli.ts" }, untouched: { file: "../README.md" } }]);
  });
});

it("a review of a change to both ends finds nothing, in three lines, and passes the gate", () => {
  const { status, stdout } = poise(["review", changedApp({ ...NEW_STATUS, ...NEW_LABEL }), ...GATE]);
  expect(status).toBe(0);
  expect(stdout.replace(/ \(\w{7}\)/, "").split("\n")).toEqual([
    "Review: APPROVED",
    "Change: 2 files, from main to the work tree. Read: 2 of 2 changed code files",
    "Architecture: balanced. Left behind: nothing found. Rules: no new breach",
    "",
  ]);
});

it("two limits that two packages share give two warnings, each with an id that `explain` takes", () => {
  const limits = (upload: number, seats: number) =>
    `export const MAX_UPLOAD_MB = ${upload};\nexport const MAX_TEAM_SEATS = ${seats};\n`;
  const app = (name: string) => ({
    [`apps/${name}/package.json`]: { name },
    [`apps/${name}/index.ts`]: limits(50, 25),
  });
  const base = { "package.json": { workspaces: ["apps/*"] }, ...app("api"), ...app("web") };
  const dir = changedApp({ "apps/api/index.ts": limits(75, 40) }, base);
  const ids = reviewOf(dir).change.oneSidedEdits.map(({ id }) => id);
  expect(ids.sort()).toEqual(["TEAM_SEATS", "UPLOAD_MB"].map((name) => `copied-limit:apps/api:apps/web#MAX_${name}`));
  expect(poise(["explain", ids[0], dir, "--head", "main"]).stdout).toContain("MAX_TEAM_SEATS");
});

it("a review of a file with a syntax error does not claim to have checked all of it", () => {
  const { stdout } = poise(["review", changedApp({ "src/status.ts": STATUS.replace("=", "= = ") })]);
  expect(stdout).toContain("Left behind: nothing proved; part of the change was not checked");
});

it("a review without that row does not claim that nothing was left behind", () => {
  const { stdout } = poise(["review", changedApp(NEW_STATUS), "--skip", "left-behind"]);
  expect(stdout).toContain("Left behind: not assessed");
});

describe("the gate", () => {
  it.each([
    ["the flag", GATE, {}],
    ["review.failOn", [], GATED],
    ["review.failOn as a list", [], { "poise.yaml": "review:\n  failOn: [left-behind]\n" }],
  ])("requests changes by %s", (_, flags, config) => {
    const { status, stdout } = poise(["review", changedApp(NEW_STATUS, { ...APP, ...config }), ...flags]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Review: CHANGES-REQUESTED, with 1 place left behind\n.*\(1 blocking\)\n/s);
  });

  it("refuses another row, by flag or config", () => {
    const dir = changedApp({ "poise.yaml": "review:\n  failOn: smells\n" });
    expect(poise(["review", dir])).toMatchObject({ status: 2, stderr: expect.stringContaining("poise.yaml:2") });
    expect(poise(["review", dir, "--fail-on", "smells"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("left-behind"),
    });
  });
});

describe("two places that differ on purpose", () => {
  const REASON = "refunds get no mail";
  const COMMENT = `// poise-accept left-behind: ${REASON}\n`;
  const entry = { id: "left-behind:src/labels.ts:src/status.ts", reason: REASON };

  it.each([
    ["a comment at the other end", { "src/labels.ts": COMMENT + LABELS }],
    ["a comment at the edited end", { "src/status.ts": COMMENT + NEW_STATUS["src/status.ts"] }],
    ["an entry in the config", { "poise.yaml": { "assess-coupling": { accept: [entry] } } }],
  ])("pass the gate with %s, and the review says so", (_, files) => {
    const dir = changedApp({ ...NEW_STATUS, ...files });
    const { status, stdout, stderr } = poise(["review", dir, ...GATE]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toContain("Note: 1 place that this change leaves behind is accepted.");
    expect(stdout).toContain(`differs on purpose (${REASON})`);
    expect(poise(["assess-coupling", dir, "--no-report"]).stderr).toBe("");
  });

  it("need a reason", () => {
    const dir = changedApp({ ...NEW_STATUS, "src/labels.ts": `// poise-accept left-behind\n${LABELS}` });
    expect(poise(["review", dir, ...GATE])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^warning: src\/labels.ts:1: .*without a reason.*\n$/),
    });
  });
});

describe("the cache on disk", () => {
  /** Each run follows an edit, so that it writes too. */
  async function warmed() {
    const [dir, cache] = [changedApp(NEW_STATUS), scratchDir()];
    let edits = 0;
    const answers = (through: string[] = [], flags: string[] = []) => {
      writeFiles(dir, { "src/status.ts": `${NEW_STATUS["src/status.ts"]}// ${edits++}\n` });
      const commands = [["review"], ["related", "src/status.ts"]];
      const options = { through, env: { POISE_CACHE_DIR: cache } };
      return Promise.all(commands.map((command) => run([...command, dir, "--format", "json", ...flags], options)));
    };
    const expected = await answers([], ["--no-cache"]);
    for (const { stdout } of expected) expect(stdout).toContain("STATUS_LABELS");
    expect(await answers()).toEqual(expected);
    const indexes = readdirSync(cache).filter((name) => name.endsWith(".store"));
    expect(indexes).toHaveLength(1);
    return { cache, index: join(cache, indexes[0]), answers, expected };
  }

  it("changes no result where it is shared, missing or damaged", async () => {
    const { index, answers, expected } = await warmed();
    const damages = {
      whole: () => {},
      // Windows cannot delete a file that libsql still holds.
      ...(!isWindows && { missing: () => rmSync(index) }),
      "cut in half": () => truncateSync(index, statSync(index).size >> 1),
      "no database": () => writeFileSync(index, "SQLite format 3\0".repeat(1000)),
    };
    for (const [name, damage] of Object.entries(damages)) {
      damage();
      expect(await answers(), name).toEqual(expected);
    }
  });

  it("still finds a place that the change before had edited too", () => {
    const [dir, env] = [changedApp({}), { POISE_CACHE_DIR: scratchDir() }];
    const path = "src/labels.ts";
    const placesAfter = (labels: string) => {
      writeFiles(dir, { ...NEW_STATUS, [path]: labels });
      const { stdout } = poise(["review", dir, "--format", "json"], { env });
      return JSON.parse(stdout).architecture.result.change.oneSidedEdits.map(({ untouched }) => untouched.file);
    };
    expect(placesAfter("export {};")).not.toContain(path);
    expect(placesAfter(LABELS)).toContain(path);
  });

  const through = boundByPermissions();
  it.skipIf(!through)("changes no result where it is read-only", async () => {
    const { cache, index, answers, expected } = await warmed();
    chmodSync(index, 0o444);
    chmodSync(cache, 0o555);
    onTestFinished(() => chmodSync(cache, 0o755));
    expect(await answers(through)).toEqual(expected);
  });
});

it("a review in a shallow clone finds the same", () => {
  const source = changedApp({}, { ...APP, "src/status.ts": `${STATUS}// First.\n` });
  commit(source, { "src/status.ts": STATUS });
  const dir = scratchDir();
  git(dir, "clone", "-q", "--depth=1", pathToFileURL(source).href, ".");
  writeFiles(dir, NEW_STATUS);
  const { status, stdout, stderr } = poise(["review", dir, "--base", "HEAD"]);
  expect([status, stdout, stderr]).toEqual([0, expect.stringContaining(DIFFERENCE), ""]);
});

it("a review of a folder names what its change left behind elsewhere in the repo", () => {
  const dir = changedApp(NEW_STATUS, { "src/status.ts": STATUS, "mail/labels.ts": LABELS });
  expect(reviewOf(join(dir, "src")).change.oneSidedEdits).toMatchObject([
    { edited: { file: "status.ts" }, untouched: { file: "../mail/labels.ts" } },
  ]);
});
