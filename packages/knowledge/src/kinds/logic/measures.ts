import { oncePer, sumOf } from "@x/core";
import type { KnownFile } from "../../claim.js";
import { overlapOf } from "../../support/compare.js";
import { nameLikeness, ownTopicShare } from "../../support/text.js";
import type { Measures, Repo } from "../kind.js";
import { type Alignment, surroundingsOf } from "./align.js";
import type { Unit } from "./collect.js";
import { type Fragment, isTelling } from "./fragments.js";
import { type Hunk, isReordering, type LogicEdit, sourceOf, wordChanges, wordsOfFragments } from "./hunks.js";

/** The least weight of shared code that makes a copy: about one and a half lines that are rare in the repo. */
const LEAST_SHARED = 1.2;
const GUARD = /\b(if|throw|catch|await|continue)\b|&&|\|\||\?\?|\?\.|[!=]==/g;
const SENTENCE = /(?:[\p{L}'’]{1,30}[,.!?:]? +){2,}[\p{L}'’]{1,30}[.!?]?/gu;

const vocabularyOf = oncePer((unit: Unit) => oncePer((file: KnownFile) => new Set(wordsOfFragments(file, unit.value))));
export const shapesIn = oncePer(({ value }: Unit) => new Set(value.map(({ shape }) => shape)));
const unitLikeness = oncePer((unit: Unit) => oncePer((other: Unit) => overlapOf(shapesIn(unit), shapesIn(other))));

export function weightOf(fragment: Fragment, repo: Repo): number {
  return isTelling(fragment) ? (Math.min(fragment.size, 60) / 30) * repo.rarity(fragment.shape) : 0.1;
}

/** How far the other unit is a copy of the code around the hunk. Nothing where it is none. */
export function measureLikeness(
  unit: Unit,
  hunk: Hunk,
  other: Unit,
  { matches }: Alignment,
  repo: Repo,
): Measures | undefined {
  const { first, fragments } = surroundingsOf(unit, hunk);
  const indices = fragments.map((_, offset) => first + offset);
  const weigh = (index: number): number => (matches.has(index) ? weightOf(unit.value[index] as Fragment, repo) : 0);
  const sizeOf = (index: number): number => Math.min(unit.value[index]?.size ?? 0, 60);
  const shareOf = (part: readonly number[]): number =>
    part.length > 0 ? sumOf(part, (index) => (matches.has(index) ? sizeOf(index) : 0)) / sumOf(part, sizeOf) : 0.5;
  const inside = indices.filter((index) => index >= hunk.from && index < hunk.to);
  const [above, below] = [indices.filter((index) => index < hunk.from), indices.filter((index) => index >= hunk.to)];
  const shared = sumOf(indices, weigh);
  const neighbours = [hunk.from - 1, hunk.to].map((index) => matches.get(index));
  const isInsertion = inside.length === 0;
  if (shared < LEAST_SHARED || (isInsertion ? neighbours.every((place) => place === undefined) : shareOf(inside) < 0.3))
    return undefined;
  const beside = [...above.slice(-3), ...below.slice(0, 3)];
  return {
    shared: Math.log(shared),
    editedRarity: Math.log1p(Math.min(sumOf(inside, weigh), 4)),
    lacksPart: isInsertion ? 0 : 1 - shareOf(inside),
    near: shareOf(beside),
    snug: neighbours[0] !== undefined && neighbours[1] === neighbours[0] + inside.length + 1,
    unitLikeness: other === unit ? 0.5 : unitLikeness(unit)(other).jaccard,
    unitShared: other === unit ? 2 : Math.log1p(unitLikeness(unit)(other).shared.length),
    sameUnit: other === unit,
    nameLikeness: other === unit ? 0 : nameLikeness(unit.site.symbol, other.site.symbol),
  };
}

/** What sort of edit it is, and whether it would fit the other unit. */
export function measureEdit(edit: LogicEdit, hunk: Hunk, other: Unit, file: KnownFile): Measures {
  const { before, after, was, now, hunks } = edit;
  const { gained, lost } = wordChanges(before, after, hunk);
  const [ours, theirs] = [vocabularyOf(was)(before), vocabularyOf(other)(file)];
  const [old, current] = [sourceOf(before, hunk.removed), sourceOf(after, hunk.added)];
  const guards = (current.match(GUARD)?.length ?? 0) - (old.match(GUARD)?.length ?? 0);
  const [here, there] = [
    { path: after.path, symbol: now.site.symbol },
    { path: file.path, symbol: other.site.symbol },
  ];
  return {
    insertion: hunk.removed.length === 0,
    deletion: hunk.added.length === 0,
    reordering: isReordering(hunk, hunks),
    shrinks: Math.max(0, Math.log((old.length + 20) / (current.length + 20))),
    added: Math.log1p(hunk.added.length),
    wordsGained: Math.log1p(gained.length),
    wording: old.replace(SENTENCE, "").trim() === current.replace(SENTENCE, "").trim(),
    signature: [...hunk.removed, ...hunk.added].some(({ isSignature }) => isSignature),
    moreGuards: guards > 0,
    // An edit that builds on what only this copy has cannot be carried over as it is.
    foreign: gained.some((word) => ours.has(word) && !theirs.has(word)),
    ownTopic: ownTopicShare(gained, here, there) > 0 || ownTopicShare(lost, there, here) > 0,
    hunks: Math.log(edit.allHunks),
    sizeGap: Math.abs(Math.log(was.value.length / other.value.length)),
  };
}
