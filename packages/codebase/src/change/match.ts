import { groupBy, once, sumOf } from "@x/core";

/** One way to know an item of the base again at the head. */
export interface Identity<Old, New = Old> {
  /** Only items that share a key are compared. */
  keys(item: Old | New): readonly string[];
  /** How well two of them fit. The best fit wins, and 0 or `false` is none. Without it, they pair off in order. */
  fit?(was: Old, now: New): number | boolean;
  /** An item pairs with all that fit, rather than with one. */
  many?: boolean;
}

export interface Matching<Old, New> {
  pairs: [Old, New][];
  dropped: Old[];
  added: New[];
  /** What an item of the head was at the base. */
  earlier(now: New): Old[];
}

/** More items than this under one key are a generated table or the like, and are not searched for the best fit. */
const MOST_COMPARISONS = 40_000;

/** Finds the items of the base again at the head. Each identity is tried on what the ones before it left over. */
export function matchItems<Old, New = Old>(
  before: readonly Old[],
  after: readonly New[],
  identities: readonly Identity<Old, New>[],
): Matching<Old, New> {
  const [dropped, added] = [new Set(before), new Set(after)];
  const pairs: [Old, New][] = [];
  for (const identity of identities) {
    for (const [was, now] of candidatesOf([...dropped], [...added], identity)) {
      if (!identity.many && !(dropped.has(was) && added.has(now))) continue;
      dropped.delete(was);
      added.delete(now);
      pairs.push([was, now]);
    }
  }
  const byNew = once(() => groupBy(pairs, ([, now]) => now));
  const earlier = (now: New): Old[] =>
    byNew()
      .get(now)
      ?.map(([was]) => was) ?? [];
  return { pairs, dropped: [...dropped], added: [...added], earlier };
}

/** The pairs that fit, the best first. */
function candidatesOf<Old, New>(before: Old[], after: New[], { keys, fit, many }: Identity<Old, New>): [Old, New][] {
  const byKey = <Item extends Old | New>(items: Item[]): Map<string, { item: Item }[]> =>
    groupBy(
      items.flatMap((item) => keys(item).map((key) => ({ key, item }))),
      ({ key }) => key,
    );
  const [old, current] = [byKey(before), byKey(after)];
  const rivalsOf = (key: string): Old[] => {
    const group = old.get(key) ?? [];
    if (!many && !fit) return group.splice(0, 1).map(({ item }) => item);
    const isTooLarge = !many && group.length * (current.get(key)?.length ?? 0) > MOST_COMPARISONS;
    return isTooLarge ? [] : group.map(({ item }) => item);
  };
  return after
    .flatMap((now) =>
      [...new Set(keys(now).flatMap(rivalsOf))].flatMap((was) => {
        const score = Number(fit?.(was, now) ?? 1);
        return score > 0 ? { was, now, score } : [];
      }),
    )
    .sort((a, b) => b.score - a.score)
    .map(({ was, now }) => [was, now]);
}

interface Use {
  file: string;
  /** How often the file uses it. One by default. */
  uses?: number;
}

export const countUses = (places: readonly Use[]): number => sumOf(places, ({ uses = 1 }) => uses);

/** The places in files that did not use a thing before. None unless its uses grew, since the others only moved. */
export function newUses<Place extends Use>(
  before: readonly Use[],
  after: readonly Place[],
  fileAtHead: (file: string) => string,
): Place[] {
  if (before.length > 0 && countUses(after) <= countUses(before)) return [];
  const files = new Set(before.map(({ file }) => fileAtHead(file)));
  return after.filter(({ file }) => !files.has(file));
}
