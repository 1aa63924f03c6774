// The package's index would load its twenty other modules at every start.
import { diffArrays } from "diff/lib/diff/array.js";

/** The earlier items `from` up to `to` gave way to the later items `at` up to `end`. They count from 0. */
export interface Hunk {
  from: number;
  to: number;
  at: number;
  end: number;
}

export type IndexPair = readonly [before: number, after: number];

/** Comparing takes time by the square of this. */
const MOST_EDITS = 2000;

/** The places of the items that both lists have, in order. Nothing where more than `mostEdits` items differ. */
export function equalPairs<Item>(before: Item[], after: Item[], mostEdits = MOST_EDITS): IndexPair[] | undefined {
  let [from, at] = [0, 0];
  return diffArrays(before, after, { maxEditLength: mostEdits })?.flatMap(({ added, removed, count }) => {
    const pairs =
      added || removed ? [] : Array.from({ length: count }, (_, step): IndexPair => [from + step, at + step]);
    if (!added) from += count;
    if (!removed) at += count;
    return pairs;
  });
}

/** What lies between the equal items of two lists. */
export function hunksBetween(
  equal: readonly IndexPair[],
  before: readonly unknown[],
  after: readonly unknown[],
): Hunk[] {
  const hunks: Hunk[] = [];
  let [from, at] = [0, 0];
  for (const [to, end] of [...equal, [before.length, after.length] as const]) {
    if (to > from || end > at) hunks.push({ from, to, at, end });
    [from, at] = [to + 1, end + 1];
  }
  return hunks;
}

export interface LineDiff {
  /** The lines, from 1, whose text the earlier version has nowhere. A line that only moved is not among them. */
  written: number[];
  /** Nothing where the other lines were too much reordered to compare. */
  hunks(): Hunk[] | undefined;
}

/** Lines that only one version has are set aside first, so a rewrite is quick. By default a new indent is no edit. */
export function diffLines(
  before: readonly string[],
  after: readonly string[],
  keyOf = (line: string): string => line.trim(),
): LineDiff {
  const numbered = (lines: readonly string[]) => lines.map((line, index) => ({ key: keyOf(line), index }));
  const keysOf = (lines: readonly { key: string }[]): string[] => lines.map(({ key }) => key);
  const [old, now] = [numbered(before), numbered(after)];
  const oldKeys = new Set(keysOf(old));
  return {
    written: now.filter(({ key }) => !oldKeys.has(key)).map(({ index }) => index + 1),
    hunks() {
      const newKeys = new Set(keysOf(now));
      const [ours, theirs] = [old.filter(({ key }) => newKeys.has(key)), now.filter(({ key }) => oldKeys.has(key))];
      const equal = equalPairs(keysOf(ours), keysOf(theirs))?.map(
        ([a, b]): IndexPair => [ours[a]?.index ?? 0, theirs[b]?.index ?? 0],
      );
      return equal && hunksBetween(equal, before, after);
    },
  };
}
