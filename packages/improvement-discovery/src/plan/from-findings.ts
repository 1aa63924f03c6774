import { groupBy, sumOf } from "@x/core";
import type { Extraction, Remedy } from "../detectors/detector.js";
import type { Judged } from "../findings/judge.js";
import { commitsPaidFor, scoreOf, withImpact } from "../findings/score.js";
import { COSTLY, costOf, countCommits } from "../history/cost.js";
import type { Finding, Score } from "../model/finding.js";
import { linesOf, type Project } from "../project/project.js";
import { maxBy, type Some, unique } from "../support/collections.js";
import { commonPath, moduleNameOf, stemOf } from "../support/names.js";
import { code } from "../support/prose.js";
import { blindLoadNear, stillNeeded } from "../trial/deletion.js";
import type { Draft } from "./draft.js";
import { liftAndShift } from "./lift-and-shift.js";

const MANY_FINDINGS = 10;
const MOST_OWN_METRICS = 3;
/** The import that takes the place of what was moved. */
export const LINES_LEFT_BEHIND = 10;

/** One draft for each structure that open findings share, and one for each extraction. */
export function draftsFromFindings(project: Project, judged: readonly Judged[]): Draft[] {
  const open = judged.filter(({ finding, signal }) => finding.status === "open" && signal.remedy);
  const isDeadFile = ({ detector }: Judged): boolean => detector.id === "unused-file";
  const needed = stillNeeded(project, new Set(open.filter(isDeadFile).map(({ finding }) => finding.file)));
  const actionable = open.filter(
    ({ detector, finding }) =>
      detector.weight?.stage !== "delete" || !finding.evidence.some(({ file }) => needed.has(file)),
  );
  const groups = groupBy(actionable, ({ finding, signal }) => signal.remedy?.structure ?? finding.id);
  const drafts = [...groups].flatMap(([key, group]) => {
    const draft = draftOf(
      project,
      key,
      group.sort((a, b) => (b.finding.priority ?? 0) - (a.finding.priority ?? 0)) as Some<Judged>,
    );
    const extractions = group[0]?.signal.remedy?.extractions;
    return extractions
      ? extractions.map((extraction) => extractionDraft(project, draft, extraction, extractions))
      : withCost(project, askedIfUnsure(project, draft));
  });
  return liftAndShift(project, drafts);
}

/** Where modules are loaded by a computed path, what looks dead may not be. */
function askedIfUnsure(project: Project, draft: Draft): Draft {
  const dead = draft.findings.find(({ detector }) => /^(unused-|dead-subsystem)/.test(detector));
  const load = dead && blindLoadNear(project, dead.file);
  if (!load) return draft;
  const question = `Can the computed path at ${code(`${load.file}:${load.line}`)} lead to any of this code? List what it loads under ${code("entries")} in poise.yaml, and go on with the rest only.`;
  return { ...draft, title: `${draft.title}?`, actions: [question, ...draft.actions], isQuestion: true };
}

function withCost(project: Project, draft: Draft): Draft {
  const { churn } = project;
  const commits = unique(draft.findings.flatMap((finding) => commitsPaidFor(project, finding)));
  if (!churn?.isTelling || commits.length < 2 || draft.stage === "delete") return draft;
  const cost = costOf(churn, commits);
  const isSpread = draft.findings.some(({ evidence }) => evidence.length > 1);
  const paid = `Since ${cost.since}, ${countCommits(commits)} ${isSpread ? "had to edit two or more of these places" : "edited it"}.`;
  return { ...draft, cost, cause: `${draft.cause} ${paid}` };
}

function scoreIn({ impact = 1, risk = 1, inputs = { impact: [], risk: [] } }: Finding): Score {
  return scoreOf(impact, risk, inputs);
}

function draftOf(project: Project, key: string, group: Some<Judged>): Draft {
  const [lead] = group;
  const remedy = lead.signal.remedy as Remedy;
  const findings = group.map(({ finding }) => finding);
  const stage = group.some(({ detector }) => detector.weight?.stage === "delete")
    ? "delete"
    : (lead.detector.weight?.stage ?? "simplify");
  const home = commonPath(findings.map(({ file }) => file));
  const score = scoreIn(lead.finding);
  // A dead subsystem is made of unused files that are listed anyway.
  const distinct = group.filter(({ detector }) => detector.id !== "dead-subsystem" || group.length === 1);
  const counted = distinct.length > 0 ? distinct : group;
  return {
    key,
    home,
    title: remedy.title,
    cause: remedy.cause,
    causeSource: "inferred",
    level: lead.detector.weight?.level ?? "polish",
    stage,
    findings,
    targets: targetsOf(findings),
    actions: unique(counted.map(({ finding }) => finding.proposal)),
    score:
      findings.length >= MANY_FINDINGS && score.impact < (project.churn?.isTelling ? COSTLY - 1 : COSTLY)
        ? withImpact(score, [1, `${findings.length} findings at once`])
        : score,
    weight: (1 + (project.churn?.commitsTo(lead.finding.file).length ?? 0)) * linesOf(project, lead.finding.file),
    outcomes: outcomesOf(counted),
    needs: [],
    commitType: remedy.isFix ? "fix" : stage === "test" ? "test" : "refactor",
    requires: group.flatMap(({ signal }) => signal.remedy?.requires ?? []),
    probes: [],
  };
}

function targetsOf(findings: readonly Finding[]): Draft["targets"] {
  const targets = new Map<string, Draft["targets"][number]>();
  for (const { file, symbol, detector, evidence } of findings) {
    targets.set(symbol === undefined ? file : `${file}\0${symbol}`, { file, symbol });
    if (detector === "flat-directory" || detector === "god-file") continue;
    for (const site of evidence) if (site.file !== file) targets.set(site.file, { file: site.file });
  }
  return [...targets.values()];
}

function outcomesOf(group: readonly Judged[]): Draft["outcomes"] {
  const stated = new Map(
    group.flatMap(({ signal }) => signal.remedy?.outcome ?? []).map((outcome) => [outcome.key, outcome]),
  );
  const others = group
    .filter(({ signal }) => !signal.remedy?.outcome)
    .map(({ finding: { id, detector, file, measure }, signal }) => ({
      id,
      detector,
      file,
      reduction: measure.value - (signal.remains ?? 0),
    }));
  const measured = [...groupBy(others, ({ detector }) => detector)].flatMap(([detector, findings]) => {
    if (findings.length <= MOST_OWN_METRICS) return findings.map(({ id, reduction }) => ({ key: id, reduction }));
    const path = commonPath(findings.map(({ file }) => file));
    return {
      key: `total:${detector}${path === "." ? "" : `:${path}`}`,
      reduction: sumOf(findings, ({ reduction }) => reduction),
    };
  });
  return [...stated.values(), ...measured];
}

function extractionDraft(project: Project, whole: Draft, extraction: Extraction, all: readonly Extraction[]): Draft {
  const { destination, symbols, lines, action, needs } = extraction;
  const file = whole.home;
  const isMain = extraction === maxBy(all, (each) => each.lines) || lines >= project.limits.godFileLines;
  return {
    ...whole,
    key: `${whole.key}>${destination}`,
    title: `Extract ${code(stemOf(destination))} from ${code(file)}`,
    targets: symbols.map((symbol) => ({ file, symbol })),
    actions: [action],
    moves: (project.codebase.moduleOf(file)?.declarations ?? [])
      .filter(({ name }) => symbols.includes(name))
      .map(({ name, line, endLine }) => ({ file, line, endLine, symbol: name })),
    score: isMain
      ? whole.score
      : withImpact(
          whole.score,
          lines * 3 >= project.limits.godFileLines
            ? [-1, "a lesser part of the file"]
            : [-2, "a small part of the file"],
        ),
    weight: (isMain ? whole.weight : 0) + lines,
    outcomes: [{ key: `lines:${file}`, reduction: Math.max(1, lines - LINES_LEFT_BEHIND) }],
    needs: needs.map((other) => `${whole.key}>${other}`),
    batch: `split-${moduleNameOf(file)}`,
  };
}
