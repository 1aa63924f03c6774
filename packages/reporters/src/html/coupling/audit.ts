import type { CouplingFinding, CouplingResult } from "@x/assess-coupling";
import { groupBy } from "@x/core";
import type { Facets } from "../filters.js";
import type { Tone } from "../parts.js";

export type Relationship = CouplingResult["relationships"][number];
export type Component = CouplingResult["components"][number];

export interface RankedFinding extends CouplingFinding {
  /** Its place in the result, from 1. */
  rank: number;
}

/** Worst first. */
/** Worst first. */
export const TONES: Readonly<Record<CouplingResult["verdict"], Tone>> = {
  critical: "bad",
  significant: "warn",
  tolerable: "mild",
  balanced: "good",
};

/** A coupling result, indexed for the page. */
export interface Audit {
  result: CouplingResult;
  findings: RankedFinding[];
  /** The components on the page. A change shows only those that it touches. */
  paths: string[];
  /** Stands for a component in the filters. */
  keyOf(path: string): number;
  findingsAt(path: string): RankedFinding[];
  findingsOn(relationship: Relationship): RankedFinding[];
}

export function indexAudit(result: CouplingResult): Audit {
  const findings = result.findings.map((finding, index) => ({ ...finding, rank: index + 1 }));
  const ends = [...result.relationships, ...findings].flatMap(({ from, to }) => [from, to]);
  const paths = [...new Set([...(result.scope === "full" ? result.components.map(({ path }) => path) : []), ...ends])];
  const keys = new Map(paths.map((path, index) => [path, index]));
  const pairOf = ({ from, to }: Pick<Relationship, "from" | "to">): string => `${from}\0${to}`;
  const byPair = groupBy(findings, pairOf);
  return {
    result,
    findings,
    paths,
    keyOf: (path) => keys.get(path) ?? -1,
    findingsAt: (path) => findings.filter(({ from, to }) => from === path || to === path),
    // Copies that run both ways between two components are one finding, under one of the two directions.
    findingsOn: ({ from, to, balanced, mechanisms }) =>
      byPair.get(pairOf({ from, to })) ??
      byPair
        .get(pairOf({ from: to, to: from }))
        ?.filter(({ mechanism }) => !balanced && isCopy(mechanism) && mechanisms.includes(mechanism)) ??
      [],
  };
}

function isCopy(mechanism: string): boolean {
  return mechanism.startsWith("copied-");
}

/** That of the first, which is the worst. */
export function toneOf([worst]: readonly CouplingFinding[]): Tone {
  return worst ? TONES[worst.severity] : "plain";
}

export function hasDrifted({ shared }: CouplingFinding): boolean {
  return shared.some(({ difference }) => difference);
}

/** A relationship stays in view while one of its findings does. */
export function facetsOf(
  audit: Audit,
  pair: Relationship | CouplingFinding,
  findings: readonly CouplingFinding[],
): Facets {
  const scored = [pair, ...findings];
  return {
    component: [audit.keyOf(pair.from), audit.keyOf(pair.to)],
    strength: scored.map(({ strength }) => strength.level),
    distance: scored.map(({ distance }) => distance.level),
    severity: findings.map(({ severity }) => severity),
    mechanism: findings.map(({ mechanism }) => mechanism),
    drift: findings.some(hasDrifted) ? ["yes"] : [],
  };
}
