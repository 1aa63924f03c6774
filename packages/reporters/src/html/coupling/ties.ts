import type { CouplingFinding, CouplingResult } from "@x/assess-coupling";
import { compareText, groupBy } from "@x/core";

type Relationship = CouplingResult["relationships"][number];

/**
 * One line of the map: `from` uses `to`, or the two hold copies. A result files copies under the end that it guesses to
 * be their owner, but neither copy uses the other, so their tie has no direction.
 */
export interface Tie<Finding> {
  from: string;
  to: string;
  isCopy: boolean;
  relationships: Relationship[];
  /** Some of what passes between the two. */
  subjects: string[];
  /** The worst first. */
  findings: Finding[];
}

export function isCopy(mechanism: string): boolean {
  return mechanism.startsWith("copied-");
}

/** The words between the names of two components. */
export function verbOf(mechanisms: readonly string[]): string {
  if (!mechanisms.some(isCopy)) return "uses";
  return mechanisms.every(isCopy) ? "shares copies with" : "uses, and shares copies with";
}

/** A finding may stand for several pairs, each as `mechanism:from:to`. */
export function pairIdsOf({ mechanism, from, to, includes = [] }: CouplingFinding): string[] {
  return [`${mechanism}:${from}:${to}`, ...includes];
}

export function tiesOf<Finding extends CouplingFinding & { rank: number }>(
  relationships: readonly Relationship[],
  findings: readonly Finding[],
): Tie<Finding>[] {
  const byPairId = groupBy(
    findings.flatMap((finding) => pairIdsOf(finding).map((id) => ({ id, finding }))),
    ({ id }) => id,
  );
  const ties = new Map<string, Tie<Finding>>();
  for (const relationship of relationships) {
    const groups = groupBy(relationship.mechanisms, isCopy);
    for (const [copied, mechanisms] of groups) {
      const ends = [relationship.from, relationship.to];
      const [from = "", to = ""] = copied ? ends.sort(compareText) : ends;
      const pairs = copied ? [`${from}:${to}`, `${to}:${from}`] : [`${from}:${to}`];
      const own = mechanisms
        .flatMap((mechanism) => pairs.flatMap((pair) => byPairId.get(`${mechanism}:${pair}`) ?? []))
        .map(({ finding }) => finding);
      // The subjects of imports and of copies come in one list, and only a finding tells them apart.
      const isOwn = (name: string): boolean =>
        groups.size === 1 || own.some(({ shared }) => shared.some(({ subject }) => subject === name));
      const key = JSON.stringify([from, to, copied]);
      const known = ties.get(key);
      ties.set(key, {
        from,
        to,
        isCopy: copied,
        relationships: [...(known?.relationships ?? []), relationship],
        subjects: [...new Set([...(known?.subjects ?? []), ...relationship.subjects.filter(isOwn)])],
        findings: [...new Set([...(known?.findings ?? []), ...own])].sort((a, b) => a.rank - b.rank),
      });
    }
  }
  return [...ties.values()];
}
