import { joinPath } from "@x/codebase";
import { compareText, once } from "@x/core";
import type { Architecture } from "./context/architecture.js";
import { contextOf } from "./context/context.js";
import { decisionsOf, missId } from "./context/decisions.js";
import { inferHypothesis, statedClaim, weighHypothesis } from "./context/hypothesis.js";
import type { Issue } from "./context/issues.js";
import { createSubjectFinder, type Subjects } from "./context/subjects.js";
import { reportSweep, sweepIssues } from "./context/sweep.js";
import type { Requirement } from "./detectors/detector.js";
import { applyAcceptances } from "./findings/accept.js";
import { baselineOf } from "./findings/baseline.js";
import { corroborate, type FallowReport } from "./findings/corroborate.js";
import { judgeProject, staleIds } from "./findings/judge.js";
import { createGauge } from "./findings/metrics.js";
import { NICE_TO_HAVE, scoreFinding } from "./findings/score.js";
import { traceInward } from "./findings/trace.js";
import type { Finding } from "./model/finding.js";
import type { Probe } from "./model/plan.js";
import type { DiscoveryResult } from "./model/result.js";
import { withAreas } from "./plan/areas/areas.js";
import type { Draft } from "./plan/draft.js";
import { draftsFromFindings } from "./plan/from-findings.js";
import { adoptIssues, firstPrinciplesDraft, traceToHypothesis } from "./plan/from-people.js";
import { planPhase } from "./plan/plan.js";
import type { Project } from "./project/project.js";

export interface Evidence {
  architecture: Architecture;
  issues?: readonly Issue[];
  fallow?: FallowReport;
  probe(requirements: readonly Requirement[]): Promise<Probe[]>;
}

const STATUS_ORDER = ["open", "question", "demoted"];

/** The workflow, from what was read to the plan. */
export async function assess(
  project: Project,
  { architecture, issues, fallow, probe }: Evidence,
): Promise<DiscoveryResult> {
  const { settings, scope } = project;
  const subjectFinder = once(() => createSubjectFinder(project));
  const subjectsOf = (text: string): Subjects => subjectFinder()(text);
  const claim = statedClaim(project, architecture, subjectsOf);
  const swept = sweepIssues(project, issues ?? [], architecture, subjectsOf);

  const all = judgeProject(project);
  const { kept, accepted, diagnostics } = applyAcceptances(project, all);
  for (const judged of kept) Object.assign(judged.finding, scoreFinding(project, judged, claim?.files ?? []));
  const findings = kept.map(({ finding }) => finding).sort(byStanding);
  const gauge = createGauge(project, all);
  const context = contextOf(project, architecture, gauge, subjectsOf);
  const hypothesis = claim && weighHypothesis(project, claim, kept);

  const found = withAreas(project, draftsFromFindings(project, kept), kept, new Set(accepted.map(({ id }) => id)));
  const drafts = adoptIssues(project, traceToHypothesis(found, hypothesis), swept);
  await probeDrafts(project, drafts, probe);
  const retargeted = new Map(
    context.misses.flatMap((miss): [string, number][] => {
      const isRetargeted = settings.decisions.some(
        ({ id, decision }) => id === missId(miss) && decision === "re-target",
      );
      return isRetargeted && miss.key
        ? [[miss.key, Number(/\d+/.exec(miss.target.replaceAll(",", ""))?.[0] ?? 0)]]
        : [];
    }),
  );
  const { leanArea, ...plan } = planPhase(project, {
    drafts,
    retargeted,
    gauge,
    deliverable: firstPrinciplesDraft(project, architecture),
  });
  const sweep = issues && reportSweep(project, swept, issues, architecture.phases, plan);
  const questions = decisionsOf(settings.decisions, context.misses, sweep, leanArea);

  const known = new Set(["first-principles", ...all.map(({ finding }) => finding.id)]);
  const scorable = new Set(all.flatMap(({ finding, detector }) => (detector.weight ? finding.id : [])));
  return {
    schemaVersion: 1,
    diagnostics: [
      ...diagnostics,
      ...staleIds(project, settings.confirm, scorable, "confirm"),
      ...staleIds(
        project,
        settings.scores.map(({ id }) => id),
        known,
        "scores",
      ),
      ...staleIds(
        project,
        settings.requires.map(({ id }) => id),
        known,
        "requires",
      ),
      ...questions.diagnostics,
    ],
    package: { path: scope, name: project.codebase.packages.find(({ path }) => path === scope)?.name },
    phase: (context.previousPhase?.number ?? 0) + 1,
    context,
    // With nothing to plan, a guess from symptoms would only suggest a problem.
    hypothesis:
      hypothesis ?? (plan.gate.result === "structural" ? inferHypothesis(project, plan.steps, findings) : undefined),
    sweep,
    decisions: questions.decisions,
    baseline: {
      ...baselineOf(project, kept),
      fallow:
        fallow &&
        corroborate(
          all.map(({ finding }) => finding),
          fallow,
          scope,
        ),
    },
    trace: traceInward(project),
    findings,
    accepted,
    ...plan,
  };
}

function byStanding(a: Finding, b: Finding): number {
  return (
    STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
    (b.priority ?? 0) - (a.priority ?? 0) ||
    compareText(a.id, b.id)
  );
}

async function probeDrafts(
  { settings, codebase }: Project,
  drafts: readonly Draft[],
  probe: Evidence["probe"],
): Promise<void> {
  const wanted = drafts
    .filter(({ score, isCommitted }) => isCommitted || score.priority >= NICE_TO_HAVE)
    .flatMap((draft) => {
      const from = codebase.moduleOf(draft.home) ? draft.home : joinPath(draft.home, "package.json");
      const stated = settings.requires.filter(
        ({ id }) => id === `issue:${draft.issue}` || draft.findings.some((finding) => finding.id === id),
      );
      return [...draft.requires, ...stated.map((requirement) => ({ ...requirement, from }))].map((requirement) => ({
        draft,
        requirement,
      }));
    });
  const probes = await probe(wanted.map(({ requirement }) => requirement));
  for (const [index, { draft }] of wanted.entries())
    draft.probes = [...draft.probes, ...probes.slice(index, index + 1)];
}
