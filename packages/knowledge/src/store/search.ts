import { compareText, memoize } from "@x/core";
import type { KnownFile } from "../claim.js";
import type { Edit, Repo } from "../kinds/kind.js";
import { KeyTable } from "./key-table.js";

/** A key in this many files tells nothing. */
const COMMON = 200;
const LEAST_RARITY = 0.03;

/** The same in a repo of any size: what counts is how many other places could be meant. */
function rarityOf(holders: number): number {
  return Math.max(LEAST_RARITY, 1 - Math.log(Math.max(1, holders - 1)) / Math.log(COMMON));
}

/** The files that have most of the rare keys. Of equals, those nearest to `from` in the tree. */
export function bestFiles({ keys, most, least = 1 }: Edit["searches"][number], from: string, repo: Repo): string[] {
  const distinct = [...new Set(keys)];
  const scores = new Map<string, { weight: number; hits: number }>();
  for (const key of distinct) {
    const weight = repo.rarity(key) ** 2;
    for (const path of repo.holders(key)) {
      const score = scores.get(path);
      if (!score) scores.set(path, { weight, hits: 1 });
      else [score.weight, score.hits] = [score.weight + weight, score.hits + 1];
    }
  }
  return [...scores]
    .filter(([, { hits }]) => hits >= least)
    .map(([path, { weight }]) => ({ path, weight, depth: sharedStart(path, from) }))
    .sort((a, b) => b.weight - a.weight || b.depth - a.depth || compareText(a.path, b.path))
    .slice(0, most)
    .map(({ path }) => path);
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** `unchanged` gives the holders of a key among the files that are not in `before` and `after`. */
export function repoOf(
  unchanged: (key: number) => readonly string[],
  ...sides: ReadonlyMap<string, KnownFile>[]
): Repo {
  const [before, after] = sides.map((files) => {
    const table = new KeyTable<string>();
    for (const { path, claims } of files.values()) for (const { keys } of claims) table.add(path, keys);
    return table;
  });
  const holders = memoize((key: number) => unchanged(key).concat(before?.find(key) ?? []));
  return {
    holders,
    remaining: (key) => unchanged(key).length + (after?.find(key).length ?? 0),
    rarity: (key) => rarityOf(holders(key).length),
  };
}

/** The first of each list, then the second of each, and so on. */
export function byRank(lists: readonly (readonly string[])[]): string[] {
  const ranked = lists.flatMap((paths) => paths.map((path, rank) => ({ path, rank })));
  return [...new Set(ranked.sort((a, b) => a.rank - b.rank || compareText(a.path, b.path)).map(({ path }) => path))];
}
