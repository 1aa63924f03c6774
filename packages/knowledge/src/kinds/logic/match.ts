import { oncePer, sumOf } from "@x/core";
import type { KnownFile, Site } from "../../claim.js";
import { overlapOf } from "../../support/compare.js";
import type { EndState, Link, Repo } from "../kind.js";
import { type Alignment, align } from "./align.js";
import type { Unit } from "./collect.js";
import { describeHunk } from "./describe.js";
import { type Fragment, isTelling } from "./fragments.js";
import { compareVersions, contentOf, type Hunk, type LogicEdit, unitsOf, wordChanges } from "./hunks.js";
import { measureEdit, measureLikeness, shapesIn } from "./measures.js";

const TWIN_LIKENESS = 0.9;

/** The places in `file` that still read as the edited code did. */
export function matchLogic(edit: LogicEdit, file: KnownFile, repo: Repo): Link[] {
  const ours = new Set(edit.was.keys);
  return unitsOf(file).flatMap((other) => {
    if (!other.keys.some((key) => ours.has(key))) return [];
    const found = edit.hunks.flatMap((hunk) =>
      align(edit.was, hunk, other).flatMap((alignment) => {
        const likeness = measureLikeness(edit.was, hunk, other, alignment, repo);
        return likeness && !hasAlready(edit, hunk, other, alignment) ? { hunk, alignment, likeness } : [];
      }),
    );
    const applies = new Set(found.map(({ hunk }) => hunk)).size / edit.allHunks;
    return found.map(
      ({ hunk, alignment, likeness }): Link => ({
        kind: "logic",
        subject: edit.now.site.symbol ?? "",
        edited: siteOf(edit.now, hunk.at, hunk.at + hunk.added.length),
        other: siteOf(other, alignment.from, alignment.to),
        mend: String(hunk.from),
        measures: { ...likeness, ...measureEdit(edit, hunk, other, file), applies },
        isTwin: other !== edit.was && Number(likeness.unitLikeness) >= TWIN_LIKENESS,
        differedBefore: bodyOf(other) !== bodyOf(edit.was),
        news: wordChanges(edit.before, edit.after, hunk).gained,
        stateIn: (version) => stateIn(edit, hunk, { file, other, alignment }, version),
        difference: (place) => describeHunk(edit, hunk, other, place),
      }),
    );
  });
}

/** Equal for copies that differ only in their names and looks. */
const bodyOf = oncePer(({ value }: Unit): string =>
  value.flatMap(({ shape, isSignature, isCosmetic }) => (isSignature || isCosmetic ? [] : shape)).join(),
);

function siteOf({ value, site }: Unit, from: number, to: number): Site {
  const line = value[Math.min(from, value.length - 1)]?.line ?? site.line;
  return { line, endLine: Math.max(line, value[to - 1]?.line ?? line), symbol: site.symbol };
}

/** The fragments that an edit brings in, as opposed to those that it only moves. */
function newFragments({ added, removed }: Hunk): Fragment[] {
  const fresh = added.filter(({ shape }) => !removed.some((old) => old.shape === shape));
  return fresh.length > 0 ? fresh : added.filter(({ exact }) => !removed.some((old) => old.exact === exact));
}

/** The edit only catches up with this copy. */
function hasAlready({ was }: LogicEdit, hunk: Hunk, other: Unit, { from, to }: Alignment): boolean {
  const fresh = newFragments(hunk);
  const reach = fresh.length + 3;
  const nearby = other.value.slice(Math.max(0, from - reach), to + reach);
  const has = (fragment: Fragment): boolean =>
    nearby.some(({ exact }) => exact === fragment.exact) ||
    (!shapesIn(was).has(fragment.shape) && shapesIn(other).has(fragment.shape));
  return fresh.length > 0 && sumOf(fresh.filter(has), ({ size }) => size) >= sumOf(fresh, ({ size }) => size) / 2;
}

interface End {
  file: KnownFile;
  other: Unit;
  alignment: Alignment;
}

function stateIn(edit: LogicEdit, hunk: Hunk, { file, other, alignment }: End, version: KnownFile): EndState {
  const { edits, lost } = compareVersions(file)(version);
  if (lost.includes(other)) return "gone";
  const { from, to } = alignment;
  const theirs = edits.find(({ was }) => was === other);
  if (!theirs) {
    const intact = unitsOf(version).filter(
      (unit) => unit.value.length === other.value.length && contentOf(unit) === contentOf(other),
    );
    const now = intact.find(({ site }) => site.symbol === other.site.symbol) ?? intact[0];
    return now ? siteOf(now, from, to) : "gone";
  }
  const ours = wordChanges(edit.before, edit.after, hunk);
  const isAlike = (candidate: Hunk): boolean => {
    if (hunk.added.length === 0) return candidate.added.length < candidate.removed.length;
    if (
      newFragments(hunk).some((fresh) => isTelling(fresh) && candidate.added.some(({ shape }) => shape === fresh.shape))
    )
      return true;
    const { gained, lost: dropped } = wordChanges(file, version, candidate);
    const { shared } = ours.gained.length > 0 ? overlapOf(ours.gained, gained) : overlapOf(ours.lost, dropped);
    return shared.length > 0 && shared.length * 2 >= (ours.gained.length || ours.lost.length);
  };
  const within = (reach: number): Hunk[] =>
    theirs.hunks.filter(
      (candidate) =>
        candidate.from < to + reach &&
        candidate.to > from - reach &&
        !(other === edit.was && candidate.from === hunk.from),
    );
  if (within(hunk.removed.length > 0 && hunk.added.length === 0 ? 0 : 4).some(isAlike)) return "followed";
  if (within(from === to ? 1 : 0).length > 0) return "gone";
  const shift = sumOf(
    theirs.hunks.filter((earlier) => earlier.to <= from),
    ({ added, removed }) => added.length - removed.length,
  );
  return siteOf(theirs.now, from + shift, to + shift);
}
