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
import { decideGate, type Gate } from "./gate.js";
import { byRank, selectDrafts } from "./select.js";

export interface PlanInputs {
  drafts: readonly Draft[];
  /** Joins a structural phase. */
  deliverable?: Draft;
  /** Missed metrics that are to be tried again, with their old targets. */
  retargeted: ReadonlyMap<string, number>;
  gauge: Gauge;
  patch(draft: Draft): Promise<Draft>;
}

/** Chooses the phase's drafts and has `patch` carry them out. That may rule some out, so it chooses again. */
export async function planPhase(
  project: Project,
  { deliverable, retargeted, gauge, patch, ...inputs }: PlanInputs,
): Promise<Plan & { leanArea?: string; tried: Draft[] }> {
  let drafts = inputs.drafts.map((draft) =>
    draft.outcomes.some(({ key }) => retargeted.has(key)) ? { ...draft, isCommitted: true } : draft,
  );
  const leanDecision = project.settings.decisions.findLast(({ id }) => id === LEAN_PHASE)?.decision;
  const choose = (): Gate & { chosen: Draft[] } => {
    const feasible = drafts.filter(({ obstacle }) => !obstacle);
    const decided = decideGate(project, feasible, leanDecision);
    const extra = decided.gate.result === "structural" && deliverable ? [deliverable] : [];
    const chosen = selectDrafts(
      decided.eligible,
      feasible,
      MOST_STEPS - extra.length,
      decided.gate.result === "craftsmanship",
    );
    return { ...decided, chosen: [...chosen, ...extra] };
  };
  const untried = (): Draft | undefined => choose().chosen.find((draft) => draft.refactoring && !draft.patch);
  for (let next = untried(); next; next = untried()) drafts = drafts.with(drafts.indexOf(next), await patch(next));
  const { gate, eligible, area, chosen } = choose();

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
    if (draft.obstacle) return `not feasible yet: ${draft.obstacle}`;
    if (!draft.isCommitted && draft.score.priority < SHOULD_FIX) return "nice to have";
    return chosen.length < MOST_STEPS ? "causes come first, with one step for each file" : "the phase is full";
  };
  const left = (gate.result === "structural" ? eligible : []).filter((draft) => !chosen.includes(draft));
  // A later step of a chain makes no sense before its first.
  const isNext = ({ needs }: Draft): boolean => !left.some(({ key }) => needs.includes(key));
  const waiting = [...left.filter(isNext).sort(byRank), ...drafts.filter(({ obstacle }) => obstacle)];
  return {
    gate,
    leanArea: area && code(area),
    tried: drafts.filter(({ pieces }) => pieces),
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
