import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "../snapshot/snapshot.js";
import { readGit, splitAtNul } from "./run.js";

const INDEX_ENTRY = /^\d+ (\w+) 0\t([^\0]*)\0[^\0]*?mtime: (\d+):(\d+)[^\0]*?size: (\d+)/gm;

/**
 * Those of `files` that are on disk as `base` has them, though their bytes differ: git stores them through a filter, as
 * LFS does. A filter is a program that the repo's config names, so the index's note of size and time decides instead.
 */
export function unchangedBehindFilters(dir: string, base: Snapshot, files: readonly string[]): Set<string> {
  const unchanged = new Set<string>();
  if (files.length === 0) return unchanged;
  // Each answer is a path, the attribute's name and its value.
  const answers = splitAtNul(readGit(dir, ["check-attr", "-z", "--stdin", "filter"], files.join("\0")));
  const filtered = new Set(answers.filter((_, at) => at % 3 === 0 && answers[at + 2] !== "unspecified"));
  if (filtered.size === 0) return unchanged;

  const index = readGit(dir, ["ls-files", "-z", "--stage", "--debug"]).toString();
  for (const [, id, path = "", seconds = "", nanoseconds = "", size = ""] of index.matchAll(INDEX_ENTRY)) {
    if (!filtered.has(path) || id !== base.contentId(path)) continue;
    const stats = lstatSync(join(dir, path), { bigint: true, throwIfNoEntry: false });
    const written = BigInt(seconds) * 1_000_000_000n + BigInt(nanoseconds);
    if (stats?.mtimeNs === written && BigInt.asUintN(32, stats.size) === BigInt(size)) unchanged.add(path);
  }
  return unchanged;
}
