import { isWithin } from "@x/codebase";
import { countOf } from "@x/core";
import type { Settings } from "../config.js";
import type { Score } from "../model/finding.js";
import { coveredShare } from "../project/coverage.js";
import type { Project } from "../project/project.js";
import { usageOf } from "../project/usage.js";
import type { Judged } from "./judge.js";

/** A term of an estimate, and the reason for it. */
export type Term = [amount: number, reason: string];

export const SHOULD_FIX = 12;
export const NICE_TO_HAVE = 6;
const MUST_FIX = 20;
const WIDE_FAN_IN = 10;
const LARGE_REWRITE = 300;
/** A shorter history cannot tell a cold file from a young one. */
const LEAST_TELLING_COMMITS = 50;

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
    return [
      clamp(terms.reduce((sum, [amount]) => sum + amount, 0)),
      terms.map((term, at) => wording(term).slice(at === 0 ? 1 : 0)),
    ];
  };
  const [impact, impactInputs] = settle(impactTerms, override?.impact);
  const [risk, riskInputs] = settle(riskTerms, override?.risk);
  return scoreOf(impact, risk, { impact: impactInputs, risk: riskInputs });
}

/** A user's own figure is left as it is. */
export function withImpact(score: Score, term: Term): Score {
  if (score.inputs.impact[0]?.endsWith("set in the config")) return score;
  return scoreOf(clamp(score.impact + term[0]), score.risk, {
    ...score.inputs,
    impact: [...score.inputs.impact, wording(term)],
  });
}

/** `suspects` are the files and folders that the cause hypothesis names. */
export function scoreFinding(
  project: Project,
  { finding, signal, detector }: Judged,
  suspects: readonly string[],
): Score | undefined {
  if (finding.status !== "open" || !detector.weight) return undefined;
  const { churn, codebase, graph, reach, coverage } = project;
  const { file, symbol, measure } = finding;
  const impact: Term[] = [[detector.weight.impact, `for ${detector.id}`]];
  const risk: Term[] = [[detector.weight.risk, `for ${detector.id}`]];
  const isCode = codebase.moduleOf(file) !== undefined;
  const isDeadCode = detector.id.startsWith("unused-");

  if (signal.scale)
    impact.push([signal.scale === "major" ? 1 : -1, `${signal.scale} (${measure.unit}: ${measure.value})`]);
  if (churn && isCode && !isDeadCode) {
    const commits = churn.commitsTo(file);
    const isSpread = finding.evidence.some((site) => site.file !== file && churn.commitsTo(site.file) > 1);
    // One hot site does not make a finding that is spread over many files hot.
    const hotSites = finding.evidence.filter(
      (site) => churn.hotspots.has(site.file) || codebase.roleOf(site.file) === "test",
    ).length;
    if (churn.hotspots.has(file) && hotSites * 2 >= finding.evidence.length)
      impact.push([1, `hotspot (${commits} commits)`]);
    else if (
      commits <= 1 &&
      !isSpread &&
      churn.commits.length >= LEAST_TELLING_COMMITS &&
      detector.weight.stage !== "delete"
    ) {
      impact.push([-1, `cold (${countOf(commits, "commit")})`]);
    }
  }
  if (detector.weight.level === "cause" && suspects.some((path) => isWithin(file, path)))
    impact.push([1, "named by the cause hypothesis"]);

  if (isCode && codebase.roleOf(file) === "source" && !isDeadCode && detector.weight.stage !== "test") {
    const covered = coveredShare(coverage, file);
    const fanIn = graph.importersOf(file).length;
    if (covered === undefined ? !reach.tested.has(file) : covered < 0.5) {
      risk.push([1, covered === undefined ? "no test reaches it" : `${Math.round(covered * 100)}% covered`]);
    }
    // These three overlap, so only one counts.
    if (detector.weight.changesSignature && usageOf(project).published.has(`${file}#${symbol}`))
      risk.push([1, "public surface"]);
    else if ((signal.size ?? 0) >= LARGE_REWRITE) risk.push([1, `${signal.size} lines are involved`]);
    // Moving or splitting code leaves its callers as they are.
    else if (fanIn >= WIDE_FAN_IN && detector.weight.stage === "reshape") risk.push([1, `fan-in ${fanIn}`]);
  }
  return estimate(project.settings, finding.id, impact, risk);
}
