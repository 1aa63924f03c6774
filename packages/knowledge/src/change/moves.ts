import { nameOf } from "@x/codebase";
import { groupBy } from "@x/core";
import type { KnownFile } from "../claim.js";
import type { FileChange } from "../kinds/kind.js";
import { overlapOf } from "../support/compare.js";
import { linesOf } from "../support/text.js";

type Text = Pick<KnownFile, "path" | "text">;

const MOST_COMPARISONS = 2500;

/** Gives the path of each deleted file the new file that it has moved to, which has most of its lines. */
export function findMoves<File extends Text>(deleted: readonly Text[], added: readonly File[]): Map<string, File> {
  const free = new Set(added);
  const [byText, byName] = [groupBy(added, ({ text }) => text), groupBy(added, ({ path }) => nameOf(path))];
  const moves = new Map<string, File>();
  for (const old of deleted) {
    const pool =
      byText.get(old.text) ??
      (deleted.length * free.size <= MOST_COMPARISONS ? added : byName.get(nameOf(old.path))?.slice(0, 50));
    const hasItsName = ({ path }: Text): number => Number(nameOf(path) === nameOf(old.path));
    const [best] = (pool ?? [])
      .filter((file) => free.has(file))
      .map((file) => ({ file, likeness: overlapOf(linesOf(old), linesOf(file)).jaccard }))
      .sort((a, b) => b.likeness - a.likeness || hasItsName(b.file) - hasItsName(a.file));
    if (best && best.likeness >= 0.5 && free.delete(best.file)) moves.set(old.path, best.file);
  }
  return moves;
}

/** Pairs the two sides of each changed file. */
export function pairFiles(before: ReadonlyMap<string, KnownFile>, after: ReadonlyMap<string, KnownFile>): FileChange[] {
  const added = [...after.values()].filter(({ path }) => !before.has(path));
  const deleted = [...before.values()].filter(({ path }) => !after.has(path));
  const moves = findMoves(deleted, added);
  const moved = new Set(moves.values());
  return [
    ...[...before.values()].map((file) => ({ before: file, after: after.get(file.path) ?? moves.get(file.path) })),
    ...added.filter((file) => !moved.has(file)).map((file) => ({ after: file })),
  ];
}
