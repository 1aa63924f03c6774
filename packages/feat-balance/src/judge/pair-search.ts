import type { RunControls } from "@x/core";
import type { Thresholds } from "../model/thresholds.js";
import { foldCase } from "../model/words.js";
import { CountWindow } from "./count-window.js";
import { type IndexedTitle, OverlapIndex, signatureOf } from "./overlap-index.js";

const PROGRESS_STEP = 1024;

export interface Searchable {
  readonly count: number;
  readonly tokens: ReadonlySet<string>;
}

interface Entry<Item> extends IndexedTitle {
  readonly item: Item;
}

/** One way to pass the title test. Entries are added, and asked about, in rising order of count. */
interface TitleTest<Title> {
  add(title: Title): void;
  forEachMatch(title: Title, visit: (match: Title) => void): void;
}

/** Every pair that passes the title test and the count test, once, in no set order. */
export function* searchPairs<Item extends Searchable>(
  items: readonly Item[],
  thresholds: Thresholds,
  { signal, onProgress }: RunControls = {},
): Generator<[Item, Item]> {
  const { redundancy_title_overlap_min: leastOverlap, redundancy_count_tolerance: tolerance } = thresholds;
  const numbers = numberByRarity(items);
  const entries = items
    .filter(({ tokens }) => tokens.size > 0)
    .map((item): Entry<Item> => {
      const tokens = Array.from(item.tokens, (token) => numbers.get(token) as number).sort(rising);
      return { item, count: item.count, tokens, signature: signatureOf(tokens) };
    })
    .sort((a, b) => a.count - b.count);
  const tests: TitleTest<Entry<Item>>[] =
    leastOverlap === 0
      ? [anyTitle(tolerance)]
      : [new OverlapIndex(leastOverlap, tolerance), oppositeTitles(thresholds, numbers)];

  for (const [done, entry] of entries.entries()) {
    if (done % PROGRESS_STEP === 0) {
      onProgress?.({ phase: "Comparing titles", done, total: entries.length });
      signal?.throwIfAborted();
    }
    const matches = new Set<Item>();
    for (const test of tests) {
      // Two features without requirements are no pair.
      if (entry.count > 0) test.forEachMatch(entry, ({ item }) => matches.add(item));
      test.add(entry);
    }
    for (const match of matches) yield [match, entry.item];
  }
}

function anyTitle<Title extends IndexedTitle>(tolerance: number): TitleTest<Title> {
  const titles = new CountWindow<Title>(tolerance);
  return { add: (title) => titles.add(title), forEachMatch: ({ count }, visit) => titles.forEachNear(count, visit) };
}

/** Swaps one word of a title for its opposite, and looks up the titles that have exactly those tokens. */
function oppositeTitles<Title extends IndexedTitle>(
  thresholds: Thresholds,
  numbers: ReadonlyMap<string, number>,
): TitleTest<Title> {
  const opposites = new Map<number, number[]>();
  for (const pair of thresholds.redundancy_opposite_pairs) {
    const [first, second] = pair.map((word) => numbers.get(foldCase(word)));
    if (first === undefined || second === undefined) continue;
    opposites.set(first, [...(opposites.get(first) ?? []), second]);
    opposites.set(second, [...(opposites.get(second) ?? []), first]);
  }
  const windows = new Map<string, CountWindow<Title>>();
  return {
    add(title) {
      if (!title.tokens.some((token) => opposites.has(token))) return;
      const key = title.tokens.join();
      const titles = windows.get(key) ?? new CountWindow<Title>(thresholds.redundancy_count_tolerance);
      titles.add(title);
      windows.set(key, titles);
    },
    forEachMatch({ tokens, count }, visit) {
      for (const [position, token] of tokens.entries()) {
        for (const opposite of opposites.get(token) ?? []) {
          windows.get(tokens.with(position, opposite).sort(rising).join())?.forEachNear(count, visit);
        }
      }
    },
  };
}

function numberByRarity(items: readonly Searchable[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { tokens } of items) for (const token of tokens) uses.set(token, (uses.get(token) ?? 0) + 1);
  return new Map([...uses].sort(([, a], [, b]) => a - b).map(([token], rank) => [token, rank]));
}

function rising(a: number, b: number): number {
  return a - b;
}
