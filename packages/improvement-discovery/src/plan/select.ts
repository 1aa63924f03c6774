import { compareText, groupBy } from "@x/core";
import { SHOULD_FIX } from "../findings/score.js";
import { closure } from "../support/collections.js";
import type { Draft } from "./draft.js";

/** Until every other file has had its turn. */
const STEPS_PER_FILE = 3;

export function byRank(a: Draft, b: Draft): number {
  return (
    Number(b.isCommitted ?? false) - Number(a.isCommitted ?? false) ||
    b.score.priority - a.score.priority ||
    Number(b.level === "cause") - Number(a.level === "cause") ||
    b.weight - a.weight ||
    compareText(a.key, b.key)
  );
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
  const take = (draft: Draft): void => {
    const bundle = closure([draft], ({ needs, isInseparable, home }) => [
      ...needs.flatMap((key) => byKey.get(key) ?? []),
      ...((isInseparable && batches.get(home)) || []),
    ]);
    const added = [...bundle].filter((member) => !chosen.has(member));
    if (chosen.size + added.length <= room) for (const member of added) chosen.add(member);
  };
  const stepsIn = (home: string): number => [...chosen].filter((draft) => draft.home === home).length;

  const ranked = eligible.toSorted(byRank);
  const isDue = ({ score, isCommitted }: Draft): boolean =>
    isLean || isCommitted === true || score.priority >= SHOULD_FIX;
  // Causes first, so that polish with the same score cannot crowd out the spine.
  for (const draft of ranked)
    if (draft.isCommitted || (isDue(draft) && draft.level === "cause" && stepsIn(draft.home) < STEPS_PER_FILE))
      take(draft);
  for (const draft of ranked)
    if (isDue(draft) && (isLean || draft.level === "cause" || stepsIn(draft.home) > 0)) take(draft);
  for (const draft of ranked) if (isDue(draft)) take(draft);
  return [...chosen];
}
