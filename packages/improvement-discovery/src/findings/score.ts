import { isWithin, nameOf } from "@x/codebase";
import { sumOf } from "@x/core";
import type { Settings } from "../config.js";
import { effortOf, type PastCommit } from "../history/commits.js";
import { COSTLY, countCommits, impactOfCommits, impactOfFile, isAmongCostliest } from "../history/cost.js";
import type { Place } from "../history/edits.js";
import type { Score } from "../model/finding.js";
import { coveredShare } from "../project/coverage.js";
import { linesOf, type Project } from "../project/project.js";
import { usageOf } from "../project/usage.js";
import { type Some, spanOf } from "../support/collections.js";
import { code } from "../support/prose.js";
import type { Judged } from "./judge.js";

/** A term of an estimate, and the reason for it. */
export type Term = [amount: number, reason: string];

export const SHOULD_FIX = 12;
export const NICE_TO_HAVE = 6;
const MUST_FIX = 20;
const WIDE_FAN_IN = 10;
const SIZEABLE_LINES = 15;
const LARGE_REWRITE = 300;

export function scoreOf(impact: number, risk: number, inputs: Score["inputs"]): Score {
  const priority = impact * (6 - risk);
  const band =
    priority >= MUST_FIX
      ? "must-fix"
      : priority >= SHOULD_FIX
        ? "should-fix"
        : priority >= NICE_TO_HAVE
          ? "nice-to-have"
          : "defer";
  return { impact, risk, priority, band, inputs };
}

function clamp(value: number): number {
  return Math.min(5, Math.max(1, value));
}

function wording([amount, reason]: Term): string {
  return `${amount < 0 ? "−" : "+"}${Math.abs(amount)} ${reason}`;
}

/** Adds up the terms, unless the user has set the value for `id`. */
export function estimate(
  settings: Settings,
  id: string,
  impactTerms: readonly Term[],
  riskTerms: readonly Term[],
): Score {
  const override = settings.scores.findLast((score) => score.id === id);
  const settle = (terms: readonly Term[], chosen: number | undefined): [number, string[]] => {
    if (chosen !== undefined) return [chosen, [`${chosen} set in the config`]];
    return [clamp(sumOf(terms, ([amount]) => amount)), terms.map((term, at) => wording(term).slice(at === 0 ? 1 : 0))];
  };
  const [impact, impactInputs] = settle(impactTerms, override?.impact);
  const [risk, riskInputs] = settle(riskTerms, override?.risk);
  return scoreOf(impact, risk, { impact: impactInputs, risk: riskInputs });
}

export const isSetByHand = ({ inputs }: Score): boolean => inputs.impact[0]?.endsWith("set in the config") ?? false;

/** A user's own figure is left as it is. */
export function withImpact(score: Score, term: Term): Score {
  if (isSetByHand(score)) return score;
  return scoreOf(clamp(score.impact + term[0]), score.risk, {
    ...score.inputs,
    impact: [...score.inputs.impact, wording(term)],
  });
}

/** `suspects` are the files and folders that the cause hypothesis names. */
export function scoreFinding(project: Project, judged: Judged, suspects: readonly string[]): Score | undefined {
  const { finding, detector } = judged;
  if (finding.status !== "open" || !detector.weight) return undefined;
  const { level, risk } = detector.weight;
  // Dead code does not change, and nothing can break when it goes.
  const isLiveCode = project.codebase.moduleOf(finding.file) !== undefined && !detector.id.startsWith("unused-");
  const isSuspect = level === "cause" && suspects.some((path) => isWithin(finding.file, path));
  const byCost = isSuspect ? undefined : costTerms(project, judged);
  const impactTerms = byCost ?? [...shapeTerms(judged), ...(isLiveCode ? hotspotTerms(project, judged) : [])];
  if (isSuspect) impactTerms.push([1, "named by the cause hypothesis"]);
  const changesProduct =
    isLiveCode && project.codebase.roleOf(finding.file) === "source" && detector.weight.stage !== "test";
  // A refactoring is tried with the compiler before it is proposed.
  const riskTerms =
    changesProduct && !judged.signal.remedy?.refactoring
      ? [...testTerms(project, finding.file), ...breadthTerms(project, judged)]
      : [];
  return estimate(project.settings, finding.id, impactTerms, [[risk, `for ${detector.id}`], ...riskTerms]);
}

function shapeTerms({ finding: { measure }, signal: { scale }, detector }: Judged): Term[] {
  const base: Term = [detector.weight?.impact ?? 1, `for ${detector.id}`];
  return scale ? [base, [scale === "major" ? 1 : -1, `${scale} (${measure.unit}: ${measure.value})`]] : [base];
}

function hotspotTerms({ churn, codebase }: Project, { finding: { file, evidence } }: Judged): Term[] {
  if (!churn?.hotspots.has(file)) return [];
  // One hot site does not make a finding that is spread over many files hot.
  const hotSites = evidence.filter((site) => churn.hotspots.has(site.file) || codebase.roleOf(site.file) === "test");
  return hotSites.length * 2 >= evidence.length ? [[1, `hotspot (${churn.commitsTo(file).length} commits)`]] : [];
}

/** Nothing where the history cannot tell, or need not: a person vouches for the finding, or it is a bug in itself. */
function costTerms(project: Project, judged: Judged): Term[] | undefined {
  const { finding, signal, detector } = judged;
  const { churn } = project;
  const breaksRule = detector.id === "cross-layer-import" && finding.kind === "mechanical";
  if (!churn?.isTelling || finding.confirmed || signal.remedy?.isFix || breaksRule) return undefined;
  const commits = commitsPaidFor(project, judged);
  const costliest = Math.max(...finding.evidence.slice(0, 200).map(({ file }) => impactOfFile(churn, file)));
  const paid = Math.min(costliest, impactOfCommits(commits)) - Number(signal.scale === "minor");
  // What code cost while it was used is no longer paid.
  if (paid >= COSTLY && !detector.id.startsWith("unused-"))
    return [[paid, `for ${countCommits(commits)} that it weighed on`]];
  const worst = signal.remedy?.refactoring?.places.find(({ file }) => isAmongCostliest(churn, file));
  if (worst && standsForFile(project, signal, commits))
    return [[COSTLY, `for the ${countCommits(churn.commitsTo(worst.file))} to ${code(nameOf(worst.file))}`]];
  const shape = shapeTerms(judged);
  const isBusyTest = detector.weight?.stage === "test" && impactOfCommits(churn.commitsTo(finding.file)) >= COSTLY;
  const excess = sumOf(shape, ([amount]) => amount) - (isBusyTest ? COSTLY : COSTLY - 1);
  return excess > 0 ? [...shape, [-excess, "the history shows little cost"]] : shape;
}

/** Rewritten lines hide their past. So in the costliest files, a sizeable merge or break-up goes by the file's cost. */
function standsForFile(project: Project, { scale, remedy }: Judged["signal"], commits: readonly PastCommit[]): boolean {
  if (!remedy?.refactoring) return false;
  const { kind, places } = remedy.refactoring;
  const [first] = places;
  if (kind === "break-up") return scale === "major" || 2 * spanOf(first) > linesOf(project, first.file);
  if (!kind.startsWith("merge") || scale === "minor") return false;
  // One commit in both copies may be the one that made them. Copies in many files are easily missed.
  const isSpread = new Set(places.map(({ file }) => file)).size > 2;
  return scale === "major" || (spanOf(first) >= SIZEABLE_LINES && (effortOf(commits) > 1 || isSpread));
}

/** What is spread over several places costs when a commit has to edit more than one. The rest costs at every edit. */
export function commitsPaidFor({ edits, churn }: Project, { finding, signal }: Judged): readonly PastCommit[] {
  const { kind, places = finding.evidence } = signal.remedy?.refactoring ?? {};
  if (finding.detector === "churn-hotspot") return churn?.commitsTo(finding.file) ?? [];
  // A move helps only where a part changes apart from the rest. Otherwise it just moves a line count.
  if (kind === "move") return edits.onlyAt(places as Some<Place>);
  return places.length > 1 && !isLongCopy(signal) ? edits.across(places) : edits.at(places);
}

/** An edit of either copy has to be weighed for the other. */
export const isLongCopy = ({ scale, remedy }: Judged["signal"]): boolean =>
  scale === "major" && (remedy?.refactoring?.kind.startsWith("merge") ?? false);

function testTerms({ coverage, reach }: Project, file: string): Term[] {
  const covered = coveredShare(coverage, file);
  if (covered === undefined) return reach.tested.has(file) ? [] : [[1, "no test reaches it"]];
  return covered < 0.5 ? [[1, `${Math.round(covered * 100)}% covered`]] : [];
}

/** These overlap, so only one counts. Moving or splitting code leaves its callers as they are. */
function breadthTerms(project: Project, { finding: { file, symbol }, signal, detector }: Judged): Term[] {
  if ((signal.size ?? 0) >= LARGE_REWRITE) return [[1, `${signal.size} lines are involved`]];
  if (!detector.weight?.changesSignature) return [];
  if (usageOf(project).published.has(`${file}#${symbol}`)) return [[1, "public surface"]];
  const fanIn = project.graph.importersOf(file).length;
  return fanIn >= WIDE_FAN_IN ? [[1, `fan-in ${fanIn}`]] : [];
}
