import { nameOf } from "@x/codebase";
import type { Sweep } from "../model/context.js";
import type { Plan } from "../model/plan.js";
import { type Project, packagePathOf } from "../project/project.js";
import { unique } from "../support/collections.js";
import { codeList } from "../support/prose.js";
import type { Architecture } from "./architecture.js";
import { type Issue, isOpen, labelsOf } from "./issues.js";
import { issueNumbersIn } from "./markdown.js";
import type { PhaseRecord } from "./phase.js";
import type { Subjects } from "./subjects.js";

/** An open issue of this package. */
export interface SweptIssue {
  issue: Issue;
  subjects: Subjects;
  deferrals: number;
  /** Why it should become a step, if it should. */
  claim?: "scheduled" | "leading" | "structural";
  /** The files of other packages that it is really about. */
  elsewhere?: string[];
}

const STRUCTURAL_LABEL = /refactor|tech(nical)?[- ]?debt|architecture|structur|clean-?up|code[- ]?(health|quality)/i;
const STRUCTURAL_TITLE =
  /\b(refactor\w*|extract|split|decompose|decouple|dedup\w*|duplicat\w+|consolidate|untangle|dissolve|dead code|unused|god (file|class|function|object)|coupling|circular)\b/i;

export function sweepIssues(
  project: Project,
  issues: readonly Issue[],
  architecture: Architecture,
  subjectsOf: (text: string) => Subjects,
): SweptIssue[] {
  const pkg = project.codebase.packages.find(({ path }) => path === project.scope);
  const ownLabels = [pkg?.name, nameOf(pkg?.name ?? ""), nameOf(project.scope)].map((name) => `pkg:${name}`);
  const leading = issueNumbersIn(architecture.leadingCandidate?.text.split(/\. /)[0] ?? "");
  const open = [...new Map(issues.filter(isOpen).map((issue) => [issue.number, issue])).values()].sort(
    (a, b) => a.number - b.number,
  );
  return open.flatMap((issue): SweptIssue[] => {
    const labels = labelsOf(issue);
    const packageLabels = labels
      .filter((label) => label.startsWith("pkg:"))
      .map((label) => label.replace(/^pkg:\s+/, "pkg:"));
    const isScheduled = project.settings.decisions.some(
      ({ id, decision }) => id === `issue:${issue.number}` && decision === "schedule",
    );
    const isOthers =
      project.scope !== "." && packageLabels.length > 0 && !packageLabels.some((label) => ownLabels.includes(label));
    if (isOthers && !isScheduled) return [];
    const subjects = subjectsOf(`${issue.title}\n${issue.body ?? ""}`);
    const isBug = labels.some((label) => /\bbug\b/i.test(label));
    const isStructural =
      labels.some((label) => STRUCTURAL_LABEL.test(label)) || (!isBug && STRUCTURAL_TITLE.test(issue.title));
    const claim = isScheduled
      ? "scheduled"
      : leading.includes(issue.number)
        ? "leading"
        : isStructural && subjects.files.length > 0
          ? "structural"
          : undefined;
    const elsewhere =
      !claim && subjects.files.length === 0 && subjects.elsewhere.length > 0 ? subjects.elsewhere : undefined;
    return [{ issue, subjects, claim, elsewhere, deferrals: deferralsOf(issue.number, architecture.phases) }];
  });
}

/** Records may be missing, so one that counts its own sweeps is believed. */
function deferralsOf(issue: number, phases: readonly PhaseRecord[]): number {
  let count = 0;
  for (const [index, { claims }] of phases.entries()) {
    const claim = claims.get(issue);
    if (claim?.state !== "deferred") break;
    count = Math.max(count, index + (claim.sweep ?? 1));
  }
  return count;
}

export function reportSweep(
  project: Project,
  swept: readonly SweptIssue[],
  issues: readonly Issue[],
  phases: readonly PhaseRecord[],
  plan: Plan,
): Sweep {
  const dispose = ({
    issue,
    claim,
    elsewhere,
    deferrals,
  }: SweptIssue): Pick<Sweep["issues"][number], "disposition" | "reason"> => {
    const step = plan.steps.find((each) => each.issue === issue.number)?.number;
    const answer = project.settings.decisions.findLast(({ id }) => id === `issue:${issue.number}`);
    if (step !== undefined) return { disposition: "adopted", reason: `Step ${step}` };
    if (answer?.decision === "close") return { disposition: "close", reason: answer.reason };
    if (answer?.decision === "defer") return { disposition: "deferred", reason: answer.reason };
    if (elsewhere)
      return {
        disposition: "other-package",
        reason: `It names only files of ${codeList(unique(elsewhere.map((file) => packagePathOf(project, file))))}.`,
      };
    if (deferrals > 0 && !answer)
      return { disposition: "undecided", reason: "It was put off before, so it needs a decision." };
    return {
      disposition: "deferred",
      reason: claim ? whyNotPlanned(issue.number, plan) : "It names no structural problem in this package's code.",
    };
  };
  return {
    issues: swept.map((each) => ({
      number: each.issue.number,
      title: each.issue.title,
      deferrals: each.deferrals,
      ...dispose(each),
    })),
    drift: driftOf(issues, phases[0]),
  };
}

function whyNotPlanned(issue: number, { nextPhase }: Plan): string {
  const reason = nextPhase.find((waiting) => waiting.issue === issue)?.reason;
  return reason ? `It waits for the next phase (${reason}).` : "It ranks too low to open a structural phase.";
}

function driftOf(issues: readonly Issue[], latest: PhaseRecord | undefined): Sweep["drift"] {
  const tracker = new Map(issues.map((issue) => [issue.number, issue]));
  return [...(latest?.claims ?? [])]
    .sort(([a], [b]) => a - b)
    .flatMap(([number, { state }]) => {
      const issue = tracker.get(number);
      const isStillOpen = issue !== undefined && isOpen(issue);
      const phase = `Phase ${latest?.number}`;
      // A finished phase's steps are expected to be closed, ticked or not.
      const isSettled = state === "done" || (state === "planned" && latest?.isFinished);
      if (isStillOpen && (isSettled || state === "dropped"))
        return {
          number,
          message: `${phase} records it as ${isSettled ? "delivered" : "closed or moved"}, but it is open.`,
        };
      if (isStillOpen || isSettled || state === "dropped") return [];
      return {
        number,
        message: `${phase} records it as ${state}, but it is ${issue ? "closed" : "not among the open issues given"}.`,
      };
    });
}
