import { equalPairs, groupBy, oncePer } from "@x/core";
import type { Unit } from "./collect.js";
import { type Fragment, isTelling } from "./fragments.js";
import type { Hunk } from "./hunks.js";

/** How many fragments on each side of a hunk are compared. */
const CONTEXT = 10;
/** How far a copy may have grown or shrunk within that. */
const SLACK = 6;
const MOST_PLACES = 4;

/** A hunk and its surroundings, laid over another unit. */
export interface Alignment {
  /** For each fragment that the other unit has too, its index there. */
  matches: ReadonlyMap<number, number>;
  /** The hunk's place in the other unit. */
  from: number;
  to: number;
}

export function surroundingsOf({ value }: Unit, { from, to }: Hunk): { first: number; fragments: Fragment[] } {
  const first = Math.max(0, from - CONTEXT);
  return { first, fragments: value.slice(first, to + CONTEXT) };
}

const placesIn = oncePer(({ value }: Unit) => groupBy(value.keys(), (index) => value[index]?.shape));
const shapesOf = (fragments: readonly Fragment[]): number[] => fragments.map(({ shape }) => shape);

/** Each place in `other` that reads like the code around the hunk did. */
export function align(unit: Unit, hunk: Hunk, other: Unit): Alignment[] {
  const { first, fragments } = surroundingsOf(unit, hunk);
  const distance = (index: number): number => Math.max(hunk.from - index, index - hunk.to + 1, 0);
  const anchors = fragments
    .flatMap((fragment, offset) => (isTelling(fragment) ? first + offset : []))
    .sort((a, b) => distance(a) - distance(b));
  // A unit may repeat itself, but not overlap with itself.
  const shifts = other === unit ? [0] : [];
  const alignments = new Map<number, Alignment>();
  for (const anchor of anchors.filter((index) => distance(index) <= 3)) {
    for (const place of placesIn(other).get(unit.value[anchor]?.shape) ?? []) {
      const shift = place - anchor;
      if (shifts.length > MOST_PLACES || shifts.some((known) => Math.abs(known - shift) <= SLACK / 2)) continue;
      shifts.push(shift);
      // Outwards from the anchor, so that a copy next door cannot draw the match away.
      const matches = new Map([[anchor, place]]);
      const behind = [unit.value.slice(first, anchor), other.value.slice(Math.max(0, first + shift - SLACK), place)];
      for (const [a, b] of equalPairs(...(behind.map((side) => shapesOf(side).reverse()) as [number[], number[]])) ??
        [])
        matches.set(anchor - 1 - a, place - 1 - b);
      const last = first + fragments.length;
      const ahead = [unit.value.slice(anchor + 1, last), other.value.slice(place + 1, last + shift + SLACK)];
      for (const [a, b] of equalPairs(...(ahead.map(shapesOf) as [number[], number[]])) ?? [])
        matches.set(anchor + 1 + a, place + 1 + b);
      const span = spanOf(hunk, matches, shift, other.value.length);
      if (other !== unit || span.from !== hunk.from) alignments.set(span.from, { matches, ...span });
    }
  }
  return [...alignments.values()];
}

function spanOf(
  { from, to }: Hunk,
  matches: Alignment["matches"],
  shift: number,
  length: number,
): { from: number; to: number } {
  const inside = [...matches].filter(([index]) => index >= from && index < to).map(([, place]) => place);
  if (inside.length > 0) return { from: Math.min(...inside), to: Math.max(...inside) + 1 };
  const [above, below] = [matches.get(from - 1), matches.get(to)];
  const place = Math.max(0, Math.min(length, above === undefined ? (below ?? from + shift) : above + 1));
  return { from: place, to: place };
}
