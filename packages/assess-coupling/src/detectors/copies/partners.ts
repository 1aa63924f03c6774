import type { Component } from "@x/codebase";
import { hashText } from "./compare.js";

export interface KeyedItems<Item> {
  items: readonly Item[];
  /** Only items that have `minKeys` keys in common are compared. */
  keysOf(item: Item): readonly string[];
  minKeys?: number;
  /** A key that more items have says nothing about any two of them. This also keeps the search linear. */
  maxItemsPerKey?: number;
}

/** Far more than an item has keys, so that few keys share a slot by chance. */
const SLOTS_PER_ITEM = 128;

/** For each item, those in other components that have enough keys in common with it. */
export function indexByKeys<Item extends { component: Component }>({
  items,
  keysOf,
  minKeys = 1,
  maxItemsPerKey = 24,
}: KeyedItems<Item>): (item: Item) => Item[] {
  const mayRepeat = findRepeats(items, keysOf);
  const index = new Map<string, Item[]>();
  const groupsOf = new Map<Item, Item[][]>();
  for (const item of items) {
    const groups: Item[][] = [];
    for (const key of keysOf(item)) {
      if (!mayRepeat(key)) continue;
      const known = index.get(key);
      if (known && (known.length > maxItemsPerKey || known.at(-1) === item)) continue;
      const holders = known ?? [item];
      if (known) known.push(item);
      else index.set(key, holders);
      groups.push(holders);
    }
    if (groups.length > 0) groupsOf.set(item, groups);
  }
  return (item) => {
    const groups = groupsOf.get(item);
    if (!groups) return [];
    const counts = new Map<Item, number>();
    for (const holders of groups) {
      if (holders.length > maxItemsPerKey) continue;
      for (const other of holders)
        if (other.component !== item.component) counts.set(other, (counts.get(other) ?? 0) + 1);
    }
    return [...counts.keys()].filter((other) => (counts.get(other) ?? 0) >= minKeys);
  };
}

/** Most keys occur once. Counting their hashes first keeps those, and their memory, out of the index. */
function findRepeats<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly string[],
): (key: string) => boolean {
  const counts = new Uint8ClampedArray(items.length * SLOTS_PER_ITEM);
  const slotOf = (key: string): number => (hashText(key) >>> 0) % counts.length;
  for (const item of items) {
    for (const key of keysOf(item)) {
      const slot = slotOf(key);
      counts[slot] = (counts[slot] ?? 0) + 1;
    }
  }
  return (key) => (counts[slotOf(key)] ?? 0) > 1;
}
