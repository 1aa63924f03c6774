// The balance rule and the severity criteria. They are stated here and nowhere else.
import {
  type Distance,
  type Score,
  SEVERITIES,
  type Severity,
  type Strength,
  type Subdomain,
  type Volatility,
} from "./levels.js";

export type Imbalance = "cascading" | "low-cohesion";

export const BALANCE_RULE: Readonly<Record<Strength, Readonly<Record<Distance, Imbalance | "balanced">>>> = {
  intrusive: { low: "balanced", moderate: "cascading", high: "cascading" },
  functional: { low: "balanced", moderate: "cascading", high: "cascading" },
  model: { low: "balanced", moderate: "balanced", high: "cascading" },
  contract: { low: "low-cohesion", moderate: "balanced", high: "balanced" },
};

/** The severity of an imbalance at each volatility, and the least that implicit shared knowledge gets. */
export type SeverityCriteria = Record<Volatility | "implicit", Severity>;

export const DEFAULT_SEVERITY: Readonly<SeverityCriteria> = {
  high: "critical",
  medium: "significant",
  low: "tolerable",
  implicit: "significant",
};

export const VOLATILITY_OF_SUBDOMAIN: Readonly<Record<Subdomain, Volatility>> = {
  core: "high",
  supporting: "medium",
  generic: "low",
};

export interface Traits {
  /** Nothing in the code declares the dependency, so no compiler will point at the other end. */
  implicit?: boolean;
  /** The two ends were shown to have nothing to do with each other. */
  unrelated?: boolean;
}

/** Nothing for a balanced relationship. */
export function weigh(
  score: Score,
  traits: Traits,
  criteria: SeverityCriteria,
): { imbalance: Imbalance; severity: Severity } | undefined {
  const imbalance = BALANCE_RULE[score.strength.level][score.distance.level];
  if (imbalance === "balanced" || (imbalance === "low-cohesion" && !traits.unrelated)) return undefined;
  const severity = criteria[score.volatility.level];
  const isRaised = traits.implicit && SEVERITIES.indexOf(criteria.implicit) > SEVERITIES.indexOf(severity);
  return { imbalance, severity: isRaised ? criteria.implicit : severity };
}

export function verdictOf(findings: readonly { severity: Severity }[]): Severity | "balanced" {
  return SEVERITIES.findLast((level) => findings.some(({ severity }) => severity === level)) ?? "balanced";
}
