import { countOf, groupBy, sumOf } from "@x/core";
import { isSetByHand, NICE_TO_HAVE, SHOULD_FIX } from "../findings/score.js";
import type { Plan } from "../model/plan.js";
import { linesOf, type Project } from "../project/project.js";
import { subjectOfTest } from "../project/subject-of-test.js";
import { maxBy, unique } from "../support/collections.js";
import { code } from "../support/prose.js";
import type { Draft } from "./draft.js";
import { isAskedFor } from "./select.js";

export interface Gate {
  gate: Plan["gate"];
  /** The drafts that may enter the phase. */
  eligible: Draft[];
  /** For a lean phase, where the debt is. */
  area?: string;
}

const LEAST_CLUSTER = 3;

/**
 * Where a part of a file belongs, or how tests are best written, is the maintainers' taste. So where the history can
 * point to better work, such a finding becomes a step only if they ask for it.
 */
function needsAsking({ churn }: Project, draft: Draft): boolean {
  const isCause = draft.level === "cause" && draft.score.priority >= SHOULD_FIX;
  const isTaste = draft.refactoring ? draft.refactoring.kind === "move" : !isCause;
  return isTaste && draft.issue === undefined && churn?.isTelling === true && !isAskedFor(draft);
}

export function decideGate(project: Project, drafts: readonly Draft[], leanDecision: string | undefined): Gate {
  const worthwhile = drafts.filter(({ score, isCommitted }) => isCommitted || score.priority >= NICE_TO_HAVE);
  const due = worthwhile.filter((draft) => !needsAsking(project, draft));
  const causes = due.filter(
    ({ level, score, isCommitted }) =>
      isCommitted || ((level === "cause" || isSetByHand(score)) && score.priority >= SHOULD_FIX),
  );
  if (causes.length > 0) {
    const reason = `${countOf(causes.length, "cause")} ${causes.length === 1 ? "ranks" : "rank"} as should-fix or higher, or ${causes.length === 1 ? "was" : "were"} asked for.`;
    const paid = causes.filter(({ cost }) => cost).length;
    const which =
      paid === causes.length ? (paid === 1 ? "it has" : "each has") : `${paid} of them ${paid === 1 ? "has" : "have"}`;
    const basis = project.churn?.isTelling
      ? paid > 0
        ? `The history shows what ${which} cost.`
        : "The history shows no cost so far."
      : "The history is too short to show any cost, so this rests on the shape of the code alone.";
    return { gate: { result: "structural", reason: `${reason} ${basis}` }, eligible: due };
  }

  const areaOf = ({ home }: Draft): string | undefined => {
    const isTest = project.codebase.roleOf(home) === "test";
    const source = isTest ? subjectOfTest(project, home) : home;
    if (source && project.churn?.hotspots.has(source)) return source;
    return isTest && linesOf(project, home) >= project.limits.largeTestFileLines ? home : undefined;
  };
  const findingsIn = (group: readonly Draft[]): number => unique(group.flatMap(({ findings }) => findings)).length;
  const clusters = [...groupBy(worthwhile, areaOf)].filter(
    ([area, group]) => area && findingsIn(group) >= LEAST_CLUSTER,
  );
  const [area, eligible = []] = maxBy(clusters, ([, group]) => sumOf(group, ({ score }) => score.priority)) ?? [];
  if (area === undefined) {
    const reason =
      drafts.length > 0
        ? `No step that can be carried out ${project.churn?.isTelling ? "has cost enough to rank" : "ranks"} as should-fix, and the smaller findings are scattered: mend them when passing by.`
        : "Nothing was found that needs a step.";
    return { gate: { result: "none", reason }, eligible };
  }
  const debt = `${findingsIn(eligible)} findings cluster in ${project.churn?.hotspots.has(area) ? "the hotspot" : "the oversized test file"} ${code(area)}`;
  const noPhase = (reason: string): Gate => ({ gate: { result: "none", reason }, eligible: [], area });
  if (leanDecision === "defer") return noPhase(`${debt}, but that lean phase was deferred.`);
  const reason = `No cause-level finding ranks as should-fix, but ${debt}.`;
  if (leanDecision === undefined && eligible.some((draft) => needsAsking(project, draft)))
    return noPhase(
      `${reason} How to mend them is a matter of taste, so that lean phase gets its steps once you schedule it.`,
    );
  return { gate: { result: "craftsmanship", reason }, eligible, area };
}
