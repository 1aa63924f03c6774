import { compareText, memoize, once } from "@x/core";
import { COMMON, type KnownFile, type Lookup } from "../claim.js";
import { lookupsOf } from "../kinds/all.js";
import type { Edit, Repo } from "../kinds/kind.js";
import type { Holders } from "./holders.js";
import { KeyTable } from "./key-table.js";

/** So many holders would only slow the ranking down. */
const EVERYWHERE = 5000;
/** Where only words say that files have a key, this many are parsed for each one that is wanted. */
const PARSED_PER_FILE = 3;
const LEAST_RARITY = 0.03;

/** The same in a repo of any size: what counts is how many other places could be meant. */
function rarityOf(holders: number): number {
  return Math.max(LEAST_RARITY, 1 - Math.log(Math.max(1, holders - 1)) / Math.log(COMMON));
}

/** The files that have most of the rare keys. Of equals, those nearest to `from` in the tree. */
export function bestFiles({ keys, most, least = 1 }: Edit["searches"][number], from: string, repo: Repo): string[] {
  const distinct = [...new Set(keys)];
  const best = (holdersOf: (key: number) => readonly string[], count: number): string[] => {
    const scores = new Map<string, { weight: number; hits: number }>();
    for (const key of distinct) {
      const weight = repo.rarity(key) ** 2;
      for (const path of holdersOf(key)) {
        const score = scores.get(path);
        if (!score) scores.set(path, { weight, hits: 1 });
        else [score.weight, score.hits] = [score.weight + weight, score.hits + 1];
      }
    }
    return [...scores]
      .filter(([, { hits }]) => hits >= least)
      .map(([path, { weight }]) => ({ path, weight, depth: sharedStart(path, from) }))
      .sort((a, b) => b.weight - a.weight || b.depth - a.depth || compareText(a.path, b.path))
      .slice(0, count)
      .map(({ path }) => path);
  };
  const likely = best(
    (key) => (repo.holders(key).length > EVERYWHERE ? [] : repo.holders(key)),
    most * PARSED_PER_FILE,
  );
  return best((key) => likely.filter((path) => repo.has(path, key)), most);
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** `unchanged` searches the files that are not in `before` and `after`. */
export function repoOf(unchanged: Holders, more: readonly Lookup[], ...sides: ReadonlyMap<string, KnownFile>[]): Repo {
  const [before, after] = sides.map((files) => {
    const table = new KeyTable<string>();
    for (const { path, claims } of files.values()) for (const { keys } of claims) table.add(path, keys);
    return table;
  });
  const lookups = once(() => {
    const claims = sides.flatMap((files) => [...files.values()].flatMap((file) => file.claims));
    return new Map([...claims.flatMap(lookupsOf), ...more].map((lookup) => [lookup.key, lookup]));
  });
  const elsewhere = memoize((key: number) => unchanged.of(lookups().get(key) ?? { key, words: [] }));
  const holders = memoize((key: number) => elsewhere(key).concat(before?.find(key) ?? []));
  return {
    holders,
    has: (path, key) => (sides[0]?.has(path) ? before?.find(key).includes(path) === true : unchanged.has(path, key)),
    remaining: (key) => elsewhere(key).length + (after?.find(key).length ?? 0),
    rarity: (key) => rarityOf(holders(key).length),
  };
}

/** The first of each list, then the second of each, and so on. */
export function byRank(lists: readonly (readonly string[])[]): string[] {
  const ranked = lists.flatMap((paths) => paths.map((path, rank) => ({ path, rank })));
  return [...new Set(ranked.sort((a, b) => a.rank - b.rank || compareText(a.path, b.path)).map(({ path }) => path))];
}
