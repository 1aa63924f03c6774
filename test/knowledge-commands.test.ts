import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { poise } from "./support/cli.js";
import { workflowCommands } from "./support/forge/run.js";
import { APP, appWithHistory, DIFFERENCE, LABELS, NEW_STATUS, REFUND } from "./support/left-behind.js";
import { commit, git, scratchDir, scratchRepo, writeFiles } from "./support/repo.js";

const DRAFT = REFUND.replace("refundable", "moneyBack").replaceAll("order", "row");

function jsonOf(cwd: string, args: string[], input?: string) {
  const { status, stdout, stderr } = poise([...args, "--format", "json"], { cwd, input });
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}
const filesOf = ({ matches }) => matches.map(({ file }) => file);

function expectRefusal(cwd: string, args: string[], cause: RegExp, input?: string) {
  const { status, stdout, stderr } = poise(args, { cwd, input });
  expect({ status, stdout, lines: stderr.trimEnd().split("\n").length }).toEqual({ status: 2, stdout: "", lines: 1 });
  expect(stderr).toMatch(cause);
}

describe("poise related", () => {
  it("names the other end of a file or a line, as text and JSON", () => {
    const dir = scratchRepo(APP);
    expect(poise(["related", "src/status.ts", dir]).stdout).toMatch(
      /^\[high\] src\/labels.ts:1-6 \(STATUS_LABELS\)\n {2}set: .*`draft`/,
    );
    expect(jsonOf(dir, ["related", "src/pay.ts:2"]).matches).toMatchObject([
      { file: "src/mail.ts", line: 2, kind: "key", reason: expect.stringContaining("order.paid") },
    ]);
  });

  it("says where there is none, and leaves out what the config ignores", () => {
    const dir = scratchRepo({ ...APP, "poise.yaml": "assess-coupling:\n  ignore: [src/mail.ts]" });
    expect(poise(["related", "src/pay.ts", dir])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^No other place/),
    });
  });

  it("takes a path from the current folder too", () => {
    const dir = scratchRepo(APP);
    expect(filesOf(jsonOf(join(dir, "src"), ["related", "pay.ts:2", ".."]))).toEqual(["src/mail.ts"]);
  });

  it("refuses a file, a line or a folder that does not exist", () => {
    const dir = scratchRepo(APP);
    expectRefusal(dir, ["related", "src/statsu.ts"], /no file "src\/statsu.ts".*Did you mean "src\/status.ts"/);
    expectRefusal(dir, ["related", "src/pay.ts:40"], /has 3 lines, and no line 40/);
    expectRefusal(dir, ["related", "src/pay.ts", "gone"], /gone does not exist/);
  });
});

describe("poise similar", () => {
  it("finds the copies of a saved file, and of a draft on standard input", () => {
    const dir = scratchRepo(APP);
    const found = { kind: "logic", confidence: "high", symbol: "refundable" };
    expect(jsonOf(dir, ["similar", "src/refund.ts"]).matches[0]).toMatchObject({ file: "src/preview.ts", ...found });
    expect(jsonOf(dir, ["similar", "-"], DRAFT).matches.slice(0, 2)).toMatchObject([
      { file: "src/preview.ts", ...found },
      { file: "src/refund.ts", ...found },
    ]);
  });

  it("reads a draft in UTF-16, as PowerShell saves it", () => {
    const input = Buffer.from(`\ufeff${DRAFT}`, "utf16le");
    expect(poise(["similar", "-", scratchRepo(APP)], { input }).stdout).toContain("src/preview.ts");
  });

  it("says where the code is new", () => {
    const input = "export const greet = (name) => `Hello, ${name}`;";
    expect(poise(["similar", "-", scratchRepo(APP)], { input })).toMatchObject({
      status: 0,
      stdout: "Nothing like it was found.\n",
    });
  });

  it("refuses code that does not parse, no code, and a file that does not exist", () => {
    const dir = scratchRepo(APP);
    expectRefusal(dir, ["similar", "-"], /syntax error on line 2/, "const a = 1;\nconst = ;");
    expectRefusal(dir, ["similar", "-"], /no code/, "\n");
    expectRefusal(dir, ["similar", "src/gone.ts"], /no file "src\/gone.ts"/);
  });
});

describe("poise replay", () => {
  it("shows which warnings a later commit bore out", () => {
    const { dir, forgot, renamed, mended } = appWithHistory();
    const { commits, warnings } = jsonOf(dir, ["replay", "--last", "3"]);
    expect([
      commits,
      warnings.map(({ commit, untouched, confirmedBy }) => [commit, untouched.file, confirmedBy]),
    ]).toEqual([
      3,
      [
        [forgot, "src/labels.ts", mended],
        [renamed, "src/mail.ts", undefined],
      ],
    ]);
    const { stdout } = poise(["replay", dir, "--last", "3"]);
    expect(stdout).toMatch(/^Replayed 3 commits: 2 warnings on 2 of them. A later commit bore out 1.\n/);
    expect(stdout).toContain(`${forgot.slice(0, 7)} Add refunds\n  [high] ${DIFFERENCE}`);
    expect(stdout).toContain(`Borne out: ${mended.slice(0, 7)}`);
  });

  it("looks no further than --head, and leaves out what the config accepts", () => {
    const { dir, forgot, renamed } = appWithHistory();
    const accept = [{ id: "left-behind:src/mail.ts:src/pay.ts", reason: "Another service sends it." }];
    writeFiles(dir, { "poise.yaml": { "assess-coupling": { accept } } });
    const { warnings } = jsonOf(dir, ["replay", "--last", "2", "--head", renamed]);
    expect(warnings.map(({ commit, confirmedBy }) => [commit, confirmedBy])).toEqual([[forgot, undefined]]);
  });

  it("warns where the history is shorter than was asked for", () => {
    expect(poise(["replay", appWithHistory().dir])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("after 3 of the 100 commits"),
    });
  });

  it("refuses too little history, a folder outside git, and a wrong count or ref", () => {
    const { dir } = appWithHistory();
    const shallow = scratchDir();
    git(shallow, "clone", "-q", "--depth=1", pathToFileURL(dir).href, ".");
    expectRefusal(shallow, ["replay"], /too little history.*git fetch --unshallow/);
    expectRefusal(scratchDir(APP), ["replay"], /git repository/);
    expectRefusal(dir, ["replay", "--last", "1"], /last.*>=2/);
    expectRefusal(dir, ["replay", "--head", "nowhere"], /nowhere/);
  });
});

it("no file name or commit title becomes a command of a CI runner", () => {
  const dir = scratchRepo({ ...APP, "src/labels.ts": "", "src/##[error]labels.ts": LABELS });
  commit(dir);
  commit(dir, NEW_STATUS, "##[error]title");
  const commands = [
    ["replay"],
    ["related", "src/status.ts"],
    ["similar", "src/status.ts"],
    ["review", "--base=HEAD~1"],
  ];
  for (const command of commands) {
    for (const format of ["text", "json"]) {
      const { stdout, stderr } = poise([...command, "--format", format], { cwd: dir });
      expect(stdout).toContain("error]labels.ts");
      expect(workflowCommands(`${stdout}\n${stderr}`)).toEqual([]);
    }
  }
});
