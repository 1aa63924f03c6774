import { compareText, type Evidence, groupBy, type ReportItem } from "@x/core";
import { DISTANCES, SEVERITIES, STRENGTHS, VOLATILITIES } from "../model/levels.js";
import { endsOf, type Link, type Site } from "../model/link.js";
import type { CouplingFinding, Relationship } from "../result.js";
import type { ScoredLink } from "./assessment.js";

const SUBJECTS_SHOWN = 5;

/** The rule and the pair. A copy has no direction, so its id holds when the estimate of its owner changes. */
export function findingId({ mechanism, from, to }: Link): string {
  const pair = [from.path, to.path];
  return [mechanism.id, ...(mechanism.kind === "copy" ? pair.sort(compareText) : pair)].join(":");
}

export function toEvidence({ file, line, endLine, symbol, note }: Site): Evidence {
  return { file, line, endLine: endLine === line ? undefined : endLine, symbol, note };
}

const severityRank = ({ verdict }: ScoredLink): number => (verdict ? SEVERITIES.indexOf(verdict.severity) : -1);
const weightOf = ({ weight, sites }: Link): number => weight ?? sites.length;

function worstLinkFirst(a: ScoredLink, b: ScoredLink): number {
  return (
    severityRank(b) - severityRank(a) ||
    Number(b.difference !== undefined) - Number(a.difference !== undefined) ||
    weightOf(b) - weightOf(a) ||
    compareText(a.subject, b.subject)
  );
}

/** One finding for each pair and mechanism among the unbalanced links. */
export function toFindings(links: readonly ScoredLink[]): CouplingFinding[] {
  const groups = groupBy(
    links.filter(({ verdict }) => verdict),
    findingId,
  );
  return [...groups].flatMap(([id, group]): CouplingFinding[] => {
    const [worst, ...rest] = group.sort(worstLinkFirst);
    const advice = worst?.mechanism.advise?.([worst, ...rest]);
    if (!worst?.verdict || !advice) return [];
    const shared = group.map((link) => ({
      subject: link.subject,
      difference: link.difference,
      evidence: endsOf(link).map(toEvidence),
    }));
    const everySite = [...group.flatMap(({ sites }) => sites), ...group.map(({ origin }) => origin)].map(toEvidence);
    const evidence = [...new Map(everySite.map((site) => [`${site.file}:${site.line}:${site.symbol}`, site])).values()];
    return [
      {
        id,
        from: worst.from.path,
        to: worst.to.path,
        mechanism: worst.mechanism.id,
        ...worst.verdict,
        ...worst.score,
        ...advice,
        evidence,
        shared,
      },
    ];
  });
}

export function worstFindingFirst(a: CouplingFinding, b: CouplingFinding): number {
  const ranks = ({ severity, shared, distance, volatility, coChanges = 0 }: CouplingFinding): number[] => [
    SEVERITIES.indexOf(severity),
    Number(shared.some(({ difference }) => difference)),
    Math.min(coChanges, 3),
    DISTANCES.indexOf(distance.level),
    VOLATILITIES.indexOf(volatility.level),
    shared.length,
  ];
  const [ours, theirs] = [ranks(a), ranks(b)];
  return ours.map((rank, index) => (theirs[index] ?? 0) - rank).find(Boolean) ?? compareText(a.id, b.id);
}

/** Every pair of components, at its strongest link. */
export function toRelationships(links: readonly ScoredLink[]): Relationship[] {
  const strengthRank = ({ score }: ScoredLink): number => STRENGTHS.indexOf(score.strength.level);
  const pairs = groupBy(
    links.filter(({ from, to }) => from !== to),
    ({ from, to }) => `${from.path}\0${to.path}`,
  );
  return [...pairs]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, group]) => {
      const [strongest] = group.sort((a, b) => strengthRank(b) - strengthRank(a) || worstLinkFirst(a, b));
      if (!strongest) return [];
      return {
        from: strongest.from.path,
        to: strongest.to.path,
        ...strongest.score,
        balanced: group.every(({ verdict }) => !verdict),
        mechanisms: [...new Set(group.map(({ mechanism }) => mechanism.id))],
        subjects: [...new Set(group.map(({ subject }) => subject))].slice(0, SUBJECTS_SHOWN),
      };
    });
}

export function toTechDebt(finding: CouplingFinding): ReportItem {
  const { id, summary, severity, proposal } = finding;
  const rationale = (["strength", "distance", "volatility"] as const)
    .map((name) => `${name} ${finding[name].level} (${finding[name].source}): ${finding[name].reason}`)
    .join("; ");
  return { id, title: summary, severity, rationale, proposal, labels: ["tech-debt"] };
}
