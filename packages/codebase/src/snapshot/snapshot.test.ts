import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { commit, git, scratchDir, scratchRepo, writeFiles } from "../../../../test/support/repo.js";
import { readCodebase } from "../codebase.js";
import { findTip, readHistory } from "../history/log.js";
import { snapshotOfRef } from "./git-ref.js";
import { snapshotOfWorkTree } from "./work-tree.js";

it("reads a ref without touching the work tree, which has untracked files but no ignored or deleted ones", () => {
  const dir = scratchRepo({ ".gitignore": "secret.ts", "天気.ts": "old", "gone.ts": "" });
  writeFiles(dir, { "天気.ts": "new", "gone.ts": null, "new.ts": "", "secret.ts": "" });
  const [ref, workTree] = [snapshotOfRef(dir, "HEAD"), snapshotOfWorkTree(dir)];
  expect([ref.files, ref.read("天気.ts")]).toEqual([[".gitignore", "gone.ts", "天気.ts"], "old"]);
  expect([workTree.files, workTree.read("天気.ts")]).toEqual([[".gitignore", "new.ts", "天気.ts"], "new"]);
  expect(workTree.contentId(".gitignore")).toBe(ref.contentId(".gitignore"));
});

it("reads a folder outside git, and honours its .gitignore", () => {
  const dir = scratchDir({ ".gitignore": "out/", "a/b.ts": "", "out/c.ts": "", "node_modules/d/e.js": "" });
  expect(snapshotOfWorkTree(dir).files).toEqual([".gitignore", "a/b.ts"]);
});

it("gives the same text for a byte-order mark, CRLF and UTF-16", () => {
  const snapshot = snapshotOfWorkTree(scratchDir({ a: "\ufeffé\r\nb", b: Buffer.from("\ufeffé\nb", "utf16le") }));
  expect([snapshot.read("a"), snapshot.read("b")]).toEqual(["é\nb", "é\nb"]);
});

it("follows links inside the repo, and none that loop or leave it", async () => {
  const outside = scratchDir({ "x.ts": "" });
  const dir = scratchRepo({ "src/a.ts": "", "shared/x.ts": "" });
  for (const [link, target] of Object.entries({ in: "../shared", out: outside, loop: "loop" }))
    symlinkSync(target, join(dir, "src", link));
  commit(dir);
  for (const snapshot of [snapshotOfWorkTree(dir), snapshotOfRef(dir, "HEAD")]) {
    const { resolve } = await readCodebase(snapshot);
    expect(["in", "out", "loop"].map((link) => resolve("src/a.ts", `./${link}/x`))).toMatchObject([
      { file: "shared/x.ts" },
      { kind: "unresolved" },
      { kind: "unresolved" },
    ]);
  }
});

it("reports a file that is too large, and reads the rest", async () => {
  const codebase = await readCodebase(
    snapshotOfWorkTree(scratchDir({ "big.ts": "\n".repeat(5 << 20), "a.ts": "export const a = 1" })),
  );
  expect(codebase.diagnostics).toMatchObject([
    { code: "unreadable-file", file: "big.ts", message: expect.stringContaining("4 MiB") },
  ]);
  expect(codebase.moduleOf("a.ts")?.exports).toHaveLength(1);
});

it("reads history under the files' latest names", async () => {
  const dir = scratchRepo({ "a.ts": "1", "b.ts": "2" });
  git(dir, "mv", "a.ts", "ä b.ts");
  commit(dir);
  expect((await readHistory(dir, findTip(dir)))?.commits.map(({ files }) => files)).toEqual([[], ["ä b.ts", "b.ts"]]);
  expect(findTip(scratchDir())).toBeUndefined();
});
