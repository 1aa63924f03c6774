import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { branches, tangledFile } from "../packages/improvement-discovery/src/testing/cases.js";
import { cliPath, poise } from "./support/cli.js";
import { commit, git, scratchDir, scratchRepo, writeFiles } from "./support/repo.js";

const BIG = "packages/shop/src/it's $(big).ts";
const shop = {
  "package.json": { workspaces: ["packages/*"] },
  "packages/shop/package.json": { name: "@acme/shop" },
  "packages/shop/src/index.ts": `import main from "./it's $(big)";\nmain();\n`,
  [BIG]: tangledFile(),
  "packages/shop/src/index.test.ts": 'import "./index";\n',
  "packages/tidy/package.json": { name: "@acme/tidy" },
  "packages/tidy/src/index.ts": `export function price(x) {\n${branches(15)}\n}\n`,
};
const SCHEDULED = 'improvement-discovery:\n  decisions: [{ id: "issue:4", decision: schedule, reason: Due. }]\n';
const run = (dir, args = [], options = {}) => poise(["improvement-discovery", ...args], { cwd: dir, ...options });
const json = (dir, args = []) => JSON.parse(run(dir, [...args, "--format", "json"]).stdout);

describe("planning", () => {
  it("prints the five parts of a roadmap, and writes nothing", () => {
    const dir = scratchRepo(shop);
    const { status, stdout, stderr } = run(dir, ["--package", "@acme/shop"]);
    expect(status).toBe(0);
    expect(stdout.match(/^### .*/gm).slice(1, 6)).toEqual([
      "### Health metrics",
      "### Steps",
      "### Step dependency diagram",
      "### Parallel tracks",
      "### Release batches",
    ]);
    expect(stdout).toContain("Issues: not swept.");
    expect(stdout).toContain("Architecture document: not found.");
    expect(stderr).toBe("");
    expect(git(dir, "status", "--porcelain", "--ignored")).toBe("");
    expect(run(dir, ["--package", "packages/tidy/"]).stdout).toContain("no phase needed for `@acme/tidy`");
  });

  it("gives the same result cold, warm and without the cache", () => {
    const dir = scratchRepo(shop);
    const cold = json(dir);
    expect([json(dir), json(dir, ["--no-cache"])]).toEqual([cold, cold]);
  });

  it("takes its section of poise.yaml, under the flags", () => {
    const dir = scratchRepo({
      ...shop,
      "poise.yaml": "improvement-discovery:\n  package: tidy\n  thresholds:\n    godFunctionComplexity: 30\n",
    });
    expect(run(dir, ["--format", "findings"]).stdout).not.toContain("god-function");
    expect(run(dir, ["--format", "findings", "--package", "shop"]).stdout).toContain("id: god-file:");
  });

  it("uses a CRAP score only with a coverage file, in either format", () => {
    const dir = scratchRepo(shop);
    const istanbul = {
      "C:\\ci\\packages\\tidy\\src\\index.ts": { statementMap: { 0: { start: { line: 2 } } }, s: { 0: 0 } },
    };
    writeFiles(dir, { "lcov.info": "TN:\r\nSF:src/index.ts\r\nDA:2,0\r\nend_of_record\r\n", "final.json": istanbul });
    const messages = (...args) =>
      json(dir, ["--package", "tidy", ...args])
        .findings.map(({ message }) => message)
        .join();
    expect(messages()).not.toContain("CRAP");
    for (const file of ["lcov.info", "final.json"])
      expect(messages("--coverage", file)).toContain("measured CRAP score of 272");
  });

  it("does not plan to delete what a submodule may use", () => {
    const dir = scratchRepo({ "package.json": {}, "src/index.ts": "", "src/guard.ts": "export const guard = 1;" });
    git(dir, "clone", "-q", scratchRepo({ "a.ts": 'import "../guard";' }), "src/paid");
    git(dir, "add", "src/paid");
    expect(json(dir).findings).toMatchObject([
      { id: "unused-file:src/guard.ts", status: "demoted", reason: "`src/paid` was not read, and may use it" },
    ]);
  });

  it("warns of a missing or shallow history, and goes on", () => {
    expect(json(scratchDir(shop)).diagnostics.map(({ code }) => code)).toContain("no-history");
    const [origin, clone] = [scratchRepo(shop), scratchDir()];
    commit(origin);
    git(clone, "clone", "-q", "--depth", "1", `file://${origin}`, ".");
    expect(json(clone)).toMatchObject({
      gate: { result: "structural" },
      diagnostics: expect.arrayContaining([expect.objectContaining({ code: "shallow-clone" })]),
    });
  });
});

describe("--patch", () => {
  it("prints a diff that git applies, after which --verify agrees", () => {
    const dir = scratchRepo(shop);
    writeFiles(dir, { "roadmap.md": run(dir).stdout });
    const { status, stdout } = run(dir, ["--patch", "1"]);
    expect([status, git(dir, "status", "--porcelain")]).toEqual([0, "?? roadmap.md"]);
    execFileSync("git", ["apply"], { cwd: dir, input: stdout });
    expect(run(dir, ["--verify", "roadmap.md"]).stdout).toContain("1 met, 0 missed");
  });

  it("warns that types were not installed", () => {
    const dir = scratchRepo({ ...shop, [BIG]: `import "left-pad";\n${tangledFile()}` });
    expect(run(dir, ["--patch", "1"])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("not checked in full: the types of `left-pad` are not installed"),
    });
  });
});

describe("questions", () => {
  it("are answered in a file, which names the cause and the new module", () => {
    const dir = scratchRepo(shop);
    const { questions } = JSON.parse(run(dir, ["--format", "questions"]).stdout);
    const [cause, cut] = ["hypothesis", "cut:"].map((start) => questions.find(({ id }) => id.startsWith(start)));
    expect(cut.code[0].text).toContain("function invoiceTotalOf");
    const answers = [
      { id: cause.id, choice: BIG, reason: "Four jobs meet there.", name: "Billing has no home" },
      { id: cut.id, choice: "yes", reason: "It is all about invoices.", name: "invoicing" },
    ];
    writeFiles(dir, { "answers.json": { answers } });
    const { stdout } = run(dir, ["--answers", "answers.json"]);
    expect(stdout).toMatch(/In the opinion of .* Billing has no home[\s\S]*### Opinions/);
    expect(run(dir, ["--answers", "answers.json", "--patch", "1"]).stdout).toContain(
      "+++ b/packages/shop/src/invoicing.ts",
    );
    expect(json(dir).opinions).toBeUndefined();
  });
});

describe("closing the loop", () => {
  const planned = () => {
    const dir = scratchRepo(shop);
    writeFiles(dir, { "roadmap.md": run(dir, ["--package", "shop"]).stdout });
    return dir;
  };

  it.skipIf(process.platform === "win32")("has recompute commands that a shell can run", () => {
    const dir = scratchRepo(shop);
    const [{ recompute, baseline }] = json(dir, ["--package", "shop"]).metrics;
    const script = `poise() { "$NODE" "$CLI" "$@"; }; ${recompute}`;
    const env = { ...process.env, NODE: process.execPath, CLI: cliPath };
    expect(execFileSync("sh", ["-c", script], { cwd: dir, env, encoding: "utf8" })).toBe(`${baseline}\n`);
  });

  it("marks a miss, which the next run asks about and can aim at again", () => {
    const dir = planned();
    writeFiles(dir, { [BIG]: `${tangledFile()}\nmore();` });
    expect(run(dir, ["--verify", "roadmap.md", "--record"]).stdout).toMatch(
      /\| 726 \| ≤ 597 \| 727 ⚠️ \|[\s\S]*0 met, 1 missed/,
    );

    writeFiles(dir, {
      "packages/shop/docs/architecture/history/phase-1-split.md": readFileSync(join(dir, "roadmap.md")),
      "poise.yaml": "# ours\nimprovement-discovery:\n",
    });
    expect(json(dir, ["--package", "shop"])).toMatchObject({
      phase: 2,
      context: { misses: [{ target: "≤ 597", delivered: "727" }] },
    });
    const { stdout } = run(dir, ["--package", "shop", "--ask"], {
      input: "maybe\nre-target\nIt still hurts: a lot.\n",
    });
    expect(stdout).toContain("Decided: re-target. It still hurts: a lot.");
    expect(readFileSync(join(dir, "poise.yaml"), "utf8")).toMatch(/^# ours\n[\s\S]*decision: re-target/);
  });

  it("finds a miss in a roadmap that was never verified, and none in one that was delivered", () => {
    const dir = planned();
    const misses = () => json(dir, ["--package", "shop", "--previous", "roadmap.md"]).context.misses;
    expect(misses()).toHaveLength(1);
    writeFiles(dir, { [BIG]: tangledFile(["invoice"]) });
    expect(misses()).toEqual([]);
    expect(json(dir, ["--verify", "roadmap.md"]).metrics).toMatchObject([{ status: "met", delivered: 183 }]);
  });

  it("runs no command from a document", () => {
    const dir = scratchRepo({
      ...shop,
      "old.md": "| Metric | Baseline | Target | Recompute |\n|-|-|-|-|\n| Files | 3 | 0 | `touch ran` |\n",
    });
    const { stdout, stderr } = run(dir, ["--verify", "old.md"]);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("0 met, 0 missed, 1 not run"),
      expect.stringContaining("were not checked"),
    ]);
    expect(git(dir, "status", "--porcelain")).toBe("");
  });
});

it.each([
  [
    "an unknown package",
    ["--package", "packages/shpo"],
    "",
    'Did you mean "packages/shop"? The packages are: ., packages/shop, packages/tidy.',
  ],
  ["a missing issues file", ["--issues", "none.json"], "", "Cannot read the issues file"],
  ["issues as a table", ["--issues", "in"], "12\tOPEN\tTitle", "gh issue list"],
  ["an issue without a title", ["--issues", "in"], '[{"number":1}]', '"0.title" is missing'],
  [
    "an issue in an unknown state",
    ["--issues", "in"],
    '[{"number":1,"title":"a","state":"done"}]',
    'Wrong value at "0.state"',
  ],
  ["a coverage summary", ["--coverage", "in"], '{"total":{"lines":{}}}', "coverage-final.json"],
  ["a cut-off lcov file", ["--coverage", "in"], "SF:a.ts\nend_of_record\nSF:b.ts\nDA:1", "is cut off"],
  ["another repo's coverage", ["--coverage", "in"], "SF:a.ts\nDA:1,1\nend_of_record", "covers no file"],
  ["JSON that is not fallow's", ["--fallow", "in"], "{}", "fallow --score"],
  ["a failure that fallow saved", ["--fallow", "in"], '{"error":true,"message":"bad root"}', "bad root"],
  ["a roadmap without metrics", ["--verify", "in"], "# Notes", "has no table"],
  ["a metric of coverage without any", ["--metric", "missing-behavior-coverage:a.ts"], "", "Add --coverage"],
  ["a step that the roadmap lacks", ["--patch", "7"], "", "There is no step 7. The roadmap has 1 step."],
  ["a step that is no number", ["--patch", "first"], "", "--patch"],
  ["a patch in another format", ["--patch", "1", "--format", "json"], "", "cannot be used with"],
  [
    "a step without a patch",
    ["--patch", "1", "--package", "tidy", "--issues", "in", "--config", "packages/plan.yaml"],
    '[{"number":4,"title":"Later"}]',
    "Step 1 has no patch: it takes a design that only a person can choose.",
  ],
  ["an unknown metric", ["--metric", "speed"], "", "is no metric"],
  [
    "a wrong threshold",
    ["--config", "in"],
    "improvement-discovery:\n  thresholds:\n    godFileLine: 1",
    'in:3: Unknown key "godFileLine"',
  ],
])("exits with 2 on %s", (_, args, content, message) => {
  const { status, stdout, stderr } = run(scratchDir({ ...shop, in: content, "packages/plan.yaml": SCHEDULED }), args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

it("does not call a folder without code tidy", () => {
  expect(run(scratchDir({ "main.py": "" }))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no TypeScript or JavaScript source"),
  });
});
