import { sumOf } from "@x/core";
import { isUnused } from "../../detectors/unused-file/detector.js";
import { functionsCollector } from "../../facts/functions.js";
import type { Judged } from "../../findings/judge.js";
import { estimate, type Term, testTerms, withImpact } from "../../findings/score.js";
import type { Churn } from "../../history/churn.js";
import { effortOf, fixesIn } from "../../history/commits.js";
import { BUG_CLUSTER, COSTLY, costOf, countCommits, impactOfFile } from "../../history/cost.js";
import { linesOf, type Project } from "../../project/project.js";
import { vendoredRemark } from "../../project/vendored.js";
import { code } from "../../support/prose.js";
import { describeCycle } from "../../trial/cycles.js";
import type { Draft } from "../draft.js";
import { simplificationsIn } from "./in-place.js";
import { largeDeclarationsIn } from "./large-declarations.js";
import type { Mend } from "./mend.js";
import { mergesIn } from "./merges.js";
import { classSplitIn, extractionsIn } from "./move-out.js";
import { unguardedFixesIn } from "./unguarded-fixes.js";
import { isWorthAQuestion, mustBeAskedAbout, whatIsKnown } from "./what-is-known.js";

/** Down to these places by cost, a file gets a modest step, or a part in the question, rather than nothing. */
const [LAST_FOR_MODEST, LAST_FOR_QUESTION] = [4, 8];
/** A phase with steps for fewer files has room to ask about others. */
const FILES_IN_A_PHASE = 5;
/** A mend must bear on this share of a file's effort. */
const LEAST_SHARE = 0.15;
/** A merge spares the second edit altogether, and a split keeps the edit apart. Simpler code only makes it easier. */
const GAINS: Partial<Record<Mend["stage"], number>> = { merge: 4, extract: 1.5 };

/** Gives each costly file one step, with the mend that bears on most of its commits. It takes the place of the drafts whose work it does. */
export function withAreas(
  project: Project,
  drafts: readonly Draft[],
  kept: readonly Judged[],
  accepted: ReadonlySet<string>,
): Draft[] {
  const { churn } = project;
  if (!churn?.isTelling) return [...drafts];
  const replaced = new Set<Draft>();
  const covered = new Set<string>();
  const unsolved: string[] = [];
  const hotspotsOf = (...files: string[]): Draft["findings"] =>
    kept
      .map(({ finding }) => finding)
      .filter(({ detector, file }) => detector === "churn-hotspot" && files.includes(file));
  const areas = [...churn.costs].flatMap(([file, { place }]) => {
    const isSetAside = accepted.has(`god-file:${file}`) || accepted.has(`churn-hotspot:${file}`) || covered.has(file);
    if (impactOfFile(churn, file) < COSTLY || isSetAside || isUnused(project, file) || vendoredRemark(project, file))
      return [];
    const free = drafts.filter(
      (draft) => !replaced.has(draft) && !draft.targets.some((target) => covered.has(target.file)),
    );
    const mends = mendsFor(project, churn, file, free, accepted);
    const mend =
      mends.find(({ isModest }) => !isModest) ??
      unguardedFixesIn(project, churn, file) ??
      (place <= LAST_FOR_MODEST ? mends[0] : undefined);
    if (!mend && place <= LAST_FOR_QUESTION && isWorthAQuestion(project, churn, file)) unsolved.push(file);
    for (const draft of mend?.replaces ?? []) replaced.add(draft);
    for (const target of mend?.targets ?? []) covered.add(target.file);
    return mend ? areaDraft(project, churn, file, mend, hotspotsOf(file)) : [];
  });
  const asked = unsolved
    .filter((file) => !covered.has(file))
    .filter((file, at) => at < FILES_IN_A_PHASE - covered.size || mustBeAskedAbout(project, churn, file))
    .slice(0, FILES_IN_A_PHASE);
  if (asked[0] && asked.some((file) => impactOfFile(churn, file) > COSTLY))
    areas.push(areaDraft(project, churn, asked[0], whatIsKnown(project, churn, asked), hotspotsOf(...asked)));
  const rest = drafts.filter((draft) => !replaced.has(draft)).map((draft) => weighed(project, churn, draft));
  return [...areas, ...rest];
}

/** The one with the greatest gain first. */
function mendsFor(
  project: Project,
  churn: Churn,
  file: string,
  drafts: readonly Draft[],
  accepted: ReadonlySet<string>,
): Mend[] {
  const own = drafts.filter(({ home }) => home === file);
  const mends = [
    ...mergesIn(project, file, drafts),
    ...extractionsIn(project, file, own),
    classSplitIn(project, file),
    ...largeDeclarationsIn(project, file),
    ...simplificationsIn(project, file, own, (id) => accepted.has(id)),
  ].filter((mend) => mend !== undefined);
  const gainOf = ({ commits, stage, isModest }: Mend): number =>
    effortOf(commits) * Math.min(GAINS[stage] ?? 1, isModest ? 2 : 4);
  // In a very long file no part can hold a large share.
  const least =
    linesOf(project, file) >= 2 * project.limits.godFileLines ? 0 : LEAST_SHARE * effortOf(churn.commitsTo(file));
  return mends.filter((mend) => gainOf(mend) >= least).sort((a, b) => gainOf(b) - gainOf(a));
}

function areaDraft(project: Project, churn: Churn, file: string, mend: Mend, hotspot: Draft["findings"]): Draft {
  const { title, stage, targets, outcomes, replaces } = mend;
  const commits = churn.commitsTo(file);
  const findings = [...replaces.flatMap((draft) => draft.findings), ...hotspot];
  const { place, share = 0 } = churn.costs.get(file) ?? {};
  const impact: Term[] = [[impactOfFile(churn, file), `for ${countCommits(commits)}, place ${place} by cost`]];
  const changesCode = outcomes.length > 0;
  if (!changesCode) impact.push([Math.min(-1, COSTLY - impactOfFile(churn, file)), "the code stays as it is"]);
  // The compiler follows a move, but cannot tell whether merged copies still differ as they did.
  const untested = findings.some(({ detector }) => detector === "parallel-copies") ? testTerms(project, file) : [];
  const risk: Term[] = [changesCode ? [2, "for moving code"] : [1, "for leaving the code alone"], ...untested];
  const scored = findings.find(({ id }) => project.settings.scores.some((score) => score.id === id));
  const cost = costOf(churn, commits, mend.commits);
  // A cycle bears on where code lives, not on how one function is written.
  const cycle = stage === "extract" || stage === "reshape" ? describeCycle(project, file) : undefined;
  const [first] = replaces;
  return {
    key: first?.moves ? first.key : `area:${file}`,
    batch: first?.batch,
    home: file,
    isArea: true,
    isQuestion: mend.isQuestion,
    title,
    stage,
    targets,
    outcomes,
    findings,
    cause: [
      stage === "merge"
        ? `${mend.cause} ${code(file)} has taken ${countCommits(commits)} in all.`
        : `${code(file)} has taken ${countCommits(commits)} since ${cost.since}. ${mend.cause}`,
      // A question proposes nothing that would cut it.
      !mend.isQuestion && cycle,
    ]
      .filter(Boolean)
      .join(" "),
    causeSource: "inferred",
    cost,
    level:
      stage === "extract" || stage === "merge" || cycle || fixesIn(commits).length >= BUG_CLUSTER ? "cause" : "polish",
    actions: mend.actions,
    promise: mend.promise,
    score: estimate(project.settings, scored?.id ?? `churn-hotspot:${file}`, impact, risk),
    weight: share,
    needs: [],
    commitType: stage === "test" ? "test" : changesCode ? "refactor" : "docs",
    requires: [],
    probes: [],
  };
}

/** Puts any other draft on the scale of the areas: by the cost of the files that it edits. An extraction counts for its own part only. */
function weighed(project: Project, churn: Churn, draft: Draft): Draft {
  const files = new Set(draft.targets.map(({ file }) => file));
  const weight =
    sumOf(files, (file) => churn.costs.get(file)?.share ?? linesOf(project, file) / 1e9) / (2 * files.size);
  const [{ detector, line } = { detector: "" }] = draft.findings;
  const fn =
    detector === "god-function" &&
    project.codebase.factsOf(functionsCollector, draft.home)?.functions.find((each) => each.line === line);
  // A move is judged with its file, and this one lost there.
  const hasLost = (draft.moves || fn) && draft.score.inputs.impact[0]?.includes("weighed on");
  const [most, reason] =
    fn && !fn.parts
      ? [1, "no part of it can leave as it is"]
      : [hasLost ? COSTLY - 1 : 5, "the move would ease too few of them"];
  const excess = draft.score.impact - most;
  return {
    ...draft,
    weight,
    score: excess > 0 ? withImpact(draft.score, [-excess, reason]) : draft.score,
  };
}
