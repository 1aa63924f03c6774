import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { baseOfChange } from "../scripts/base-of-change.mjs";
import { environment, projectRoot } from "./support/cli.js";
import { LABELS, NEW_LABEL, NEW_STATUS, STATUS } from "./support/left-behind.js";
import { commit, git, scratchDir, scratchRepo, writeFiles } from "./support/repo.js";

const selfCheck = (cwd: string) =>
  spawnSync(process.execPath, [join(projectRoot, "scripts/self-check.mjs")], {
    cwd,
    env: environment({}),
    encoding: "utf8",
  });

function cloneOf(origin: string, ...options: string[]) {
  const dir = scratchDir();
  git(dir, "clone", "-q", ...options, pathToFileURL(origin).href, ".");
  return dir;
}

describe("the change under review", () => {
  /** Two commits on main, and two more on a branch, which is checked out. */
  function history() {
    const dir = scratchRepo({ a: "1" });
    const [first, main] = [git(dir, "rev-parse", "HEAD"), commit(dir, { a: "2" })];
    git(dir, "switch", "-qc", "feature");
    const previous = commit(dir, { a: "3" });
    commit(dir, { a: "4" });
    return { dir, first, main, previous };
  }

  it("is the branch, also where main is only a remote branch", () => {
    const { dir, main } = history();
    expect([dir, cloneOf(dir)].map(baseOfChange)).toEqual([main, main]);
  });

  it("on main is what is not committed, or else the last commit", () => {
    const { dir, first, main } = history();
    git(dir, "switch", "-q", "main");
    expect(baseOfChange(dir)).toBe(first);
    writeFiles(dir, { a: "5" });
    expect(baseOfChange(dir)).toBe(main);
  });

  it.each(["--single-branch", "--depth=2"])(
    "in a clone made with %s, which has no main, is the last commit",
    (option) => {
      const { dir, previous } = history();
      expect(baseOfChange(cloneOf(dir, option))).toBe(previous);
    },
  );

  it("in a clone of one commit is only what is not committed", () => {
    const clone = cloneOf(history().dir, "--depth=1");
    expect(baseOfChange(clone)).toBeUndefined();
    writeFiles(clone, { a: "5" });
    expect(baseOfChange(clone)).toBe("HEAD");
  });
});

describe("the review", () => {
  const app = {
    "package.json": { name: "app", exports: "./src/index.ts" },
    "docs/architecture/architecture.md": "# Architecture\n",
    "src/index.ts": 'export type { OrderStatus } from "./status";\nexport { STATUS_LABELS } from "./labels";\n',
    "src/status.ts": STATUS,
    "src/labels.ts": LABELS,
  };

  it("fails a shallow clone whose last commit left something behind, and passes after the mend", () => {
    const origin = scratchRepo(app);
    commit(origin, NEW_STATUS);
    const clone = cloneOf(origin, "--depth=2");
    expect(selfCheck(clone)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("review: it requests changes"),
    });
    commit(clone, NEW_LABEL);
    expect(selfCheck(clone)).toMatchObject({ status: 0, stdout: expect.stringContaining("Review: APPROVED") });
  });
});

describe("the audit and the discovery", () => {
  const clean = {
    "package.json": { private: true, workspaces: ["packages/*"] },
    "packages/a/package.json": { name: "a", exports: "./src/index.ts" },
    "packages/a/src/index.ts": 'import { fee } from "./fee";\nexport const total = fee + 1;\n',
    "packages/a/src/fee.ts": "export const fee = 2;\n",
    "packages/b/package.json": { name: "b", exports: "./src/index.ts" },
    "packages/b/src/index.ts": 'import { total } from "a";\nexport const twice = total * 2;\n',
  };
  const reach = { "packages/b/src/index.ts": 'import { fee } from "a/src/fee";\nexport const twice = fee * 2;\n' };
  const accept = { "assess-coupling": { accept: [{ id: "private-import:packages/b:packages/a", reason: "Later." }] } };
  const dead = { "packages/a/src/old.ts": "export const old = 1;\n" };
  const scores = [{ id: "unused-file:packages/a/src/old.ts", impact: 5, risk: 1 }];

  it.each([
    [
      "coupling",
      { ...reach, "poise.yaml": { "assess-coupling": { severity: { low: "significant" } } } },
      "private-import:",
    ],
    ["an acceptance", { ...reach, "poise.yaml": accept }, "accepted: private-import:"],
    ["dead code", dead, "dead code: unused-file:"],
    ["a must-fix step", { ...dead, "poise.yaml": { "improvement-discovery": { scores } } }, "must-fix: "],
  ])("fails on %s", (_, files, message) => {
    const { status, stdout } = selfCheck(scratchRepo({ ...clean, ...files }));
    expect([status, stdout]).toEqual([1, expect.stringContaining(message)]);
  });

  it("passes a clean repo, and does not take a failure for one", () => {
    const files = { ...clean, "docs/architecture/architecture.md": "# Architecture\n" };
    const { status, stdout } = selfCheck(scratchRepo(files));
    expect([status, stdout]).toEqual([0, expect.stringContaining("Not reviewed: this clone has one commit")]);
    expect(selfCheck(scratchRepo({ ...files, "poise.yaml": "wrong: 1" })).status).toBe(2);
  });
});
