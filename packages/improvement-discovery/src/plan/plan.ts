import { groupBy, listOf, sumOf } from "@x/core";
import { LEAN_PHASE } from "../context/decisions.js";
import { recomputeCommand } from "../context/recompute.js";
import type { Gauge } from "../findings/metrics.js";
import { SHOULD_FIX } from "../findings/score.js";
import type { Metric, Plan } from "../model/plan.js";
import type { Project } from "../project/project.js";
import { code } from "../support/prose.js";
import { arrange } from "./arrange.js";
import { type Draft, MOST_STEPS } from "./draft.js";
import { decideGate } from "./gate.js";
import { byRank, selectDrafts } from "./select.js";

export interface PlanInputs {
  drafts: readonly Draft[];
  /** Joins a structural phase. */
  deliverable?: Draft;
  /** Missed metrics that are to be tried again, with their old targets. */
  retargeted: ReadonlyMap<string, number>;
  gauge: Gauge;
}

export function planPhase(
  project: Project,
  { drafts, deliverable, retargeted, gauge }: PlanInputs,
): Plan & { leanArea?: string } {
  const lacking = (draft: Draft) => draft.probes.find(({ result }) => result === "missing");
  const feasible = drafts
    .filter((draft) => !lacking(draft))
    .map((draft) => (draft.outcomes.some(({ key }) => retargeted.has(key)) ? { ...draft, isCommitted: true } : draft));
  const isLeanDeferred = project.settings.decisions.some(
    ({ id, decision }) => id === LEAN_PHASE && decision === "defer",
  );
  const { gate, eligible, area } = decideGate(project, feasible, isLeanDeferred);
  const extra = gate.result === "structural" && deliverable ? [deliverable] : [];
  const chosen = [
    ...selectDrafts(eligible, feasible, MOST_STEPS - extra.length, gate.result === "craftsmanship"),
    ...extra,
  ];

  // Each step starts from where the one before it ended, so the last one ends at the phase's target.
  const reached = new Map<string, number>();
  const outcomeOf = ({ outcomes, promise }: Draft): string => {
    const changes = outcomes.map(({ key, reduction }) => {
      const { label = code(key), value = 0 } = gauge(key) ?? {};
      const from = reached.get(key) ?? value;
      const to = Math.max(0, from - reduction);
      reached.set(key, to);
      return `${label}: from ${from} to ${to > 0 ? `at most ${to}` : 0}`;
    });
    return promise ?? `${changes.length > 4 ? listOf(changes, 4) : changes.join("; ")}.`;
  };
  const reasonFor = (draft: Draft): string => {
    const probe = lacking(draft);
    if (probe) return `not feasible yet: ${probe.detail}`;
    if (!draft.isCommitted && draft.score.priority < SHOULD_FIX) return "nice to have";
    const isPolish = draft.level === "polish" && chosen.length < MOST_STEPS && chosen.some(({ isArea }) => isArea);
    return isPolish ? "the costly files come first" : "the phase is full";
  };
  const waiting = [
    ...drafts.filter(lacking),
    ...(gate.result === "structural" ? eligible : []).filter((draft) => !chosen.includes(draft)).sort(byRank),
  ];
  return {
    gate,
    leanArea: area && code(area),
    metrics: metricsOf(project.scope, chosen, retargeted, gauge),
    ...arrange(chosen, outcomeOf),
    nextPhase: waiting.map((draft) => ({
      title: draft.title,
      issue: draft.issue,
      priority: draft.score.priority,
      findings: draft.findings.map(({ id }) => id),
      reason: reasonFor(draft),
    })),
  };
}

function metricsOf(
  scope: string,
  chosen: readonly Draft[],
  retargeted: ReadonlyMap<string, number>,
  gauge: Gauge,
): Metric[] {
  const predicted = groupBy(
    chosen.flatMap(({ outcomes }) => outcomes),
    ({ key }) => key,
  );
  return [...new Set([...predicted.keys(), ...retargeted.keys()])].flatMap((key) => {
    const reading = gauge(key);
    if (!reading) return [];
    const outcomes = predicted.get(key);
    const target = outcomes
      ? Math.max(0, reading.value - sumOf(outcomes, ({ reduction }) => reduction))
      : (retargeted.get(key) ?? 0);
    return { key, label: reading.label, baseline: reading.value, target, recompute: recomputeCommand(scope, key) };
  });
}
