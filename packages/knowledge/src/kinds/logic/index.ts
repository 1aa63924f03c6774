import { countOf, sumOf } from "@x/core";
import { type Claim, COMMON, type KnownFile } from "../../claim.js";
import { asPhrase } from "../../support/words.js";
import type { Edit, FileChange, FileChanges, Kind } from "../kind.js";
import { surroundingsOf } from "./align.js";
import { type Unit, unitCollector } from "./collect.js";
import { type Fragment, isTelling } from "./fragments.js";
import { compareVersions, type Hunk, isReordering, type LogicEdit, unitsOf } from "./hunks.js";
import { matchLogic } from "./match.js";
import { weightOf } from "./measures.js";

const FILES_PER_HUNK = 8;
/** How many fragments around a line belong to it. */
const PASSAGE = 5;
const LONGEST_HUNK = 40;
/** Shared code that weighs this much is a copy, whatever else the two ends do. About ten rare lines. */
const SURE_COPY = 10;

export const logic: Kind = {
  names: ["logic"],
  collector: unitCollector,
  lookupsOf: (unit) =>
    (unit as Unit).value
      .filter(isTelling)
      .map(({ shape, words }) => ({ key: shape, ...asPhrase(words.trim().split(" ")), most: COMMON })),
  editsOf(change) {
    const hasMoved = moveFinder(change);
    return change.files.flatMap((file) => {
      const { before, after } = file;
      if (!before || !after) return [];
      return compareVersions(before)(after).edits.flatMap(({ was, now, hunks: all }): Edit[] => {
        // Of a declaration that does not parse, only its name is left.
        if (after.syntaxError && now.value.length === 1) return [];
        const hunks = all.filter(
          (hunk) =>
            hunk.removed.length <= LONGEST_HUNK &&
            !changesNothing(hunk) &&
            (isReordering(hunk, all) || !hasMoved(hunk, file)),
        );
        const edit: LogicEdit = { before, after, was, now, hunks, allHunks: all.length };
        const searches = hunks.map((hunk) => ({
          keys: surroundingsOf(was, hunk)
            .fragments.filter(isTelling)
            .map(({ shape }) => shape),
          most: FILES_PER_HUNK,
        }));
        return hunks.length > 0
          ? [{ file: after.path, searches, linksTo: (other, repo) => matchLogic(edit, other, repo) }]
          : [];
      });
    });
  },
  relate(ours, theirs, repo) {
    const [unit, other] = [ours as Unit, theirs as Unit];
    const shapes = new Set(unit.value.map(({ shape }) => shape));
    const shared = other.value.filter(({ shape }) => shapes.delete(shape));
    const telling = shared.filter(isTelling);
    const size = (fragments: readonly Fragment[]): number => sumOf(fragments, (fragment) => fragment.size);
    const share = Math.min(1, size(shared) / size(unit.value));
    const weight = sumOf(telling, (fragment) => weightOf(fragment, repo));
    const [first, last] = [telling[0], telling.at(-1)];
    if (!first || !last) return undefined;
    const lines = new Set(shared.map(({ line }) => line)).size;
    return {
      strength: Math.min(1, Math.max(share * Math.min(1, weight / 2), (Math.sqrt(share) * weight) / SURE_COPY)),
      reason: `has ${share === 1 ? "all" : `${Math.round(100 * share)}%`} of the same code, in ${countOf(lines, "line")}`,
      site: { line: first.line, endLine: last.line, symbol: other.site.symbol },
    };
  },
};

/** The part of a unit around some lines. Its first line stands for all of it. */
export function passageAt(claim: Claim, first: number, last: number): Claim {
  const { value, site } = claim as Unit;
  if (first <= site.line) return claim;
  const [from, to] = [
    value.findLastIndex(({ line }) => line < first) + 1,
    value.findLastIndex(({ line }) => line <= last) + 1,
  ];
  const passage = value.slice(Math.max(0, from - PASSAGE), to + PASSAGE);
  const keys = passage.filter(isTelling).map(({ shape }) => shape);
  return {
    ...claim,
    keys,
    value: passage,
    site: { ...site, line: passage[0]?.line ?? first, endLine: passage.at(-1)?.line },
  };
}

/** It only renames local variables, or changes how things look and what is logged. */
function changesNothing({ removed, added }: Hunk): boolean {
  const shapesOf = (fragments: readonly Fragment[]): string =>
    fragments.flatMap(({ shape, isCosmetic }) => (isCosmetic ? [] : shape)).join();
  return shapesOf(removed) === shapesOf(added);
}

/** Tells whether what a hunk removes or adds stands elsewhere on the other side of the change. */
function moveFinder({ files }: FileChanges): (hunk: Hunk, file: FileChange) => boolean {
  const gainsIn = new Map<FileChange, Map<number, number>>();
  const [arrived, left] = [new Set<number>(), new Set<number>()];
  const fragmentsOf = (file: KnownFile | undefined): Fragment[] => unitsOf(file).flatMap(({ value }) => value);
  for (const file of files) {
    const gains = new Map<number, number>();
    for (const { shape } of fragmentsOf(file.after)) gains.set(shape, (gains.get(shape) ?? 0) + 1);
    for (const { shape } of fragmentsOf(file.before)) gains.set(shape, (gains.get(shape) ?? 0) - 1);
    for (const [shape, gain] of gains) if (gain !== 0) (gain > 0 ? arrived : left).add(shape);
    gainsIn.set(file, gains);
  }
  return ({ removed, added }, file) => {
    const [fragments, elsewhere] = removed.length > 0 ? [removed, arrived] : [added, left];
    const moved = fragments.filter(({ shape }) => elsewhere.has(shape) || gainsIn.get(file)?.get(shape) === 0);
    return sumOf(moved, ({ size }) => size) >= 0.7 * sumOf(fragments, ({ size }) => size);
  };
}
