import { equalPairs, hunksBetween, oncePer, type Hunk as Span } from "@x/core";
import { claimsOf, type KnownFile } from "../../claim.js";
import { overlapOf } from "../../support/compare.js";
import { pairClaims } from "../../support/pairing.js";
import { wordsIn } from "../../support/text.js";
import type { Unit } from "./collect.js";
import type { Fragment } from "./fragments.js";

/** One run of edited fragments. */
export interface Hunk extends Span {
  removed: Fragment[];
  added: Fragment[];
}

export interface UnitEdit {
  was: Unit;
  now: Unit;
  hunks: Hunk[];
}

/** More than this is a rewrite, which no copy is expected to follow line by line. */
const MOST_EDITED_FRAGMENTS = 400;

export const unitsOf = (file: KnownFile | undefined): Unit[] => claimsOf<Fragment[]>(file, "logic");
export const contentOf = ({ value }: Unit): string =>
  `${value.length} ${value.reduce((hash, { exact }) => (Math.imul(hash, 31) + exact) | 0, 0)}`;

export function wordsOfFragments({ text }: KnownFile, fragments: readonly Fragment[]): string[] {
  return fragments.flatMap(({ start, end }) => wordsIn(text.slice(start, end)));
}

/** The units that were edited between two versions of a file, and those that are no longer there. */
export const compareVersions = oncePer((before: KnownFile) =>
  oncePer((after: KnownFile): { edits: UnitEdit[]; lost: Unit[] } => {
    const { edited, dropped } = pairClaims(unitsOf(before), unitsOf(after), contentOf);
    const all = edited.map(([was, now]) => ({ was, now, hunks: hunksOf(was.value, now.value) }));
    const rewritten = all.filter(({ hunks }) => hunks.length === 0).map(({ was }) => was);
    return { edits: all.filter(({ hunks }) => hunks.length > 0), lost: [...dropped, ...rewritten] };
  }),
);

/** What the hunk removes, another of the same unit puts back. */
export function isReordering({ removed }: Hunk, all: readonly Hunk[]): boolean {
  const isPutBack = ({ exact }: Fragment): boolean => all.some(({ added }) => added.some((now) => now.exact === exact));
  return removed.length > 0 && removed.every(isPutBack);
}

function hunksOf(before: readonly Fragment[], after: readonly Fragment[]): Hunk[] {
  const exactly = (fragments: readonly Fragment[]): number[] => fragments.map(({ exact }) => exact);
  const equal = equalPairs(exactly(before), exactly(after), MOST_EDITED_FRAGMENTS);
  return (equal ? hunksBetween(equal, before, after) : []).map((hunk) => ({
    ...hunk,
    removed: before.slice(hunk.from, hunk.to),
    added: after.slice(hunk.at, hunk.end),
  }));
}

export interface LogicEdit extends UnitEdit {
  before: KnownFile;
  after: KnownFile;
  /** How many hunks the unit has, with those that no copy need follow. */
  allHunks: number;
}

export function wordChanges(before: KnownFile, after: KnownFile, hunk: Hunk): { gained: string[]; lost: string[] } {
  const { onlyA, onlyB } = overlapOf(wordsOfFragments(after, hunk.added), wordsOfFragments(before, hunk.removed));
  return { gained: onlyA, lost: onlyB };
}

export function sourceOf({ text }: KnownFile, fragments: readonly Fragment[]): string {
  return fragments.map(({ start, end }) => text.slice(start, end)).join("\n");
}
