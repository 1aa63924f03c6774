import type { Component } from "@x/codebase";
import { compareText, groupBy, memoize } from "@x/core";
import type { Survey } from "../../context/survey.js";
import { deployableOf } from "../../dimensions/runtime.js";
import type { Link, Mechanism, Site } from "../../model/link.js";

/** Something in a file that another component may have too. */
export interface Candidate {
  component: Component;
  site: Site & { symbol: string; fingerprint: string };
  /** Among equals, the higher is the original: an enum before a list that restates it. */
  authority?: number;
}

export interface Match<Item extends Candidate> {
  mechanism: Mechanism;
  /** Higher for a surer and larger match. */
  weight: number;
  /** Narrows the two sites, given in the order in which the pair was compared. */
  sites?: readonly [Partial<Site>, Partial<Site>];
  difference?: string;
  subject?: Item["site"]["symbol"];
}

export interface CopySearch<Item extends Candidate> {
  items: readonly Item[];
  /** Only items that have `minKeys` keys in common are compared. */
  keysOf(item: Item): Iterable<string>;
  minKeys?: number;
  /** A key that more items have says nothing about any two of them. This also keeps the search linear. */
  maxItemsPerKey?: number;
  compare(copy: Item, original: Item): Match<Item> | undefined;
}

/** What this many components repeat is a template that they follow, not a rule that they share. */
const TEMPLATE_COMPONENTS = 5;

/** Finds copies through an index, and links each to its likeliest original. */
export function linkCopies<Item extends Candidate>(survey: Survey, search: CopySearch<Item>): Link[] {
  const { items, keysOf, minKeys = 1, maxItemsPerKey = 24, compare } = search;
  const index = new Map<string, Item[]>();
  const keys = new Map(items.map((item) => [item, new Set(keysOf(item))]));
  for (const [item, own] of keys) {
    for (const key of own) {
      const holders = index.get(key);
      if (holders) holders.push(item);
      else index.set(key, [item]);
    }
  }

  const outranks = createRanking(survey);
  const best = new Map<Item, { original: Item; match: Match<Item> }>();
  const spread = memoize((item: Item) => new Set([item.component]));
  for (const [copy, own] of keys) {
    const shared = new Map<Item, number>();
    for (const key of own) {
      const holders = index.get(key) ?? [];
      if (holders.length > maxItemsPerKey) continue;
      for (const other of holders)
        if (other.component !== copy.component) shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    for (const [original, count] of shared) {
      const match = count >= minKeys && outranks(original, copy) ? compare(copy, original) : undefined;
      if (!match) continue;
      spread(copy).add(original.component);
      spread(original).add(copy.component);
      const rival = best.get(copy);
      const isBetter =
        !rival ||
        (rival.original.component === original.component
          ? match.weight > rival.match.weight
          : outranks(original, rival.original));
      if (isBetter) best.set(copy, { original, match });
    }
  }

  const kept = [...best].filter(
    ([copy, { original }]) => Math.max(spread(copy).size, spread(original).size) < TEMPLATE_COMPONENTS,
  );
  const groups = groupBy(kept, ([{ component }, { original, match }]) =>
    [component.path, match.mechanism.id, original.site.file, original.site.line, original.site.symbol].join("\0"),
  );
  return [...groups.values()].flatMap((group) => {
    const [first] = group.toSorted(([, a], [, b]) => b.match.weight - a.match.weight);
    if (!first) return [];
    const [{ component: from }, { original, match }] = first;
    return {
      mechanism: match.mechanism,
      from,
      to: original.component,
      subject: match.subject ?? original.site.symbol,
      sites: group.map(([copy, pair]) => ({ ...copy.site, ...pair.match.sites?.[0] })),
      origin: { ...original.site, ...match.sites?.[1] },
      difference: match.difference ?? group.find(([, pair]) => pair.match.difference)?.[1].match.difference,
      weight: match.weight,
      alternative: homeFor(survey, from, original.component)?.path,
    };
  });
}

/** A rule's original is taken to be off the browser, in a library, and where the most others already depend on. */
function createRanking(survey: Survey): (a: Candidate, b: Candidate) => boolean {
  const importers = groupBy(survey.crossings, ({ into }) => into);
  const standing = memoize((component: Component) => ({
    offBrowser: Number(survey.runtimeOf(component) !== "browser"),
    library: Number(deployableOf(survey.codebase, component) !== component.path),
    dependents: new Set(importers.get(component)?.map(({ from }) => from)).size,
    server: Number(survey.runtimeOf(component) === "server"),
  }));
  return (a, b) => {
    const [ours, theirs] = [standing(a.component), standing(b.component)];
    const order =
      (a.authority ?? 0) - (b.authority ?? 0) ||
      ours.offBrowser - theirs.offBrowser ||
      ours.library - theirs.library ||
      ours.dependents - theirs.dependents ||
      ours.server - theirs.server ||
      compareText(b.component.path, a.component.path);
    return order > 0;
  };
}

/** Where one copy could serve both without a new dependency. */
export function homeFor(survey: Survey, from: Component, to: Component): Component | undefined {
  const [ours, theirs] = [survey.dependenciesOf(from), survey.dependenciesOf(to)];
  if (ours.has(to)) return to;
  if (theirs.has(from)) return from;
  const fitsBoth = (home: Component): boolean => {
    const runtime = survey.runtimeOf(home);
    return (
      theirs.has(home) &&
      (!runtime ||
        [from, to].every((end) => (survey.runtimeOf(end) ?? runtime) === runtime) ||
        /shared|common/.test(home.path))
    );
  };
  return [...ours.keys()].filter(fitsBoth).sort((a, b) => (ours.get(b) ?? 0) - (ours.get(a) ?? 0))[0];
}

/** Every candidate that `read` finds in the components' source files and Prisma schemas. */
export function gather<Item>(survey: Survey, read: (file: string, component: Component) => readonly Item[]): Item[] {
  return [
    ...survey.all.flatMap((component) => component.files.flatMap((file) => read(file, component))),
    ...[...survey.prisma].flatMap(([file, { component }]) => read(file, component)),
  ];
}
