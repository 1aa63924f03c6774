import { compareText, groupBy, reachableFrom } from "@x/core";
import { isSetByHand, SHOULD_FIX } from "../findings/score.js";
import type { Draft } from "./draft.js";

function byPriority(a: Draft, b: Draft): number {
  return Number(b.isCommitted ?? false) - Number(a.isCommitted ?? false) || b.score.priority - a.score.priority;
}

/** What the compiler can try comes before what takes a design. */
const rankOfKind = ({ level, refactoring }: Draft): number => (level === "cause" ? (refactoring ? 2 : 1) : 0);

/** A person has filed, stated, confirmed or scored it. */
export function isAskedFor({ isCommitted = false, causeSource, findings, score }: Draft): boolean {
  return isCommitted || causeSource !== "inferred" || findings.some(({ confirmed }) => confirmed) || isSetByHand(score);
}

export function byRank(a: Draft, b: Draft): number {
  return byPriority(a, b) || rankOfKind(b) - rankOfKind(a) || b.weight - a.weight || compareText(a.key, b.key);
}

/** At most `room` drafts, each with everything that it needs. A lean phase takes whatever is in its area. */
export function selectDrafts(
  eligible: readonly Draft[],
  all: readonly Draft[],
  room: number,
  isLean: boolean,
): Draft[] {
  const byKey = new Map(all.map((draft) => [draft.key, draft]));
  const batches = groupBy(
    all.filter(({ isInseparable }) => isInseparable),
    ({ home }) => home,
  );
  const chosen = new Set<Draft>();
  const stepCounts = new Map<string, number>();
  const stepsIn = (home: string): number => stepCounts.get(home) ?? 0;
  const take = (draft: Draft): boolean => {
    const bundle = reachableFrom([draft], ({ needs, isInseparable, home }) => [
      ...needs.flatMap((key) => byKey.get(key) ?? []),
      ...((isInseparable && batches.get(home)) || []),
    ]);
    const added = [...bundle].filter((member) => !chosen.has(member));
    if (chosen.size + added.length > room) return false;
    for (const member of added) {
      chosen.add(member);
      for (const file of new Set([member.home, ...member.targets.map((target) => target.file)]))
        stepCounts.set(file, stepsIn(file) + 1);
    }
    return true;
  };

  const due = eligible.filter(({ score, isCommitted }) => isLean || isCommitted || score.priority >= SHOULD_FIX);
  // Between equal priorities, a file that has fewer steps so far goes first.
  const fill = (admits: (draft: Draft) => boolean, among: readonly Draft[] = due): void => {
    for (let rest = among.filter((draft) => !chosen.has(draft)); chosen.size < room; ) {
      const ranked = rest
        .filter(admits)
        .sort((a, b) => byPriority(a, b) || stepsIn(a.home) - stepsIn(b.home) || byRank(a, b));
      const taken = ranked.findIndex(take);
      if (taken < 0) return;
      rest = ranked.slice(taken + 1);
    }
  };
  // Where the history shows costs, each costly file gets one step, since the next fix may land in any of them.
  const isPaidFor = due.some(({ cost }) => cost);
  const isFree = ({ targets }: Draft): boolean => !isPaidFor || targets.every(({ file }) => stepsIn(file) === 0);
  fill((draft) => isLean || isAskedFor(draft));
  // Causes first, so that polish with the same score cannot crowd out the spine.
  fill((draft) => draft.level === "cause" && isFree(draft));
  fill(() => !isPaidFor);
  // Whatever its rank, a filed issue is not put off while there is room.
  fill(({ issue }) => issue !== undefined, eligible);
  return [...chosen];
}
