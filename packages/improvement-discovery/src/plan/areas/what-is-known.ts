import { listOf } from "@x/core";
import { isMostlyData } from "../../detectors/god-file/detector.js";
import { titleOf } from "../../detectors/god-function/break-up.js";
import type { Churn } from "../../history/churn.js";
import { effortOf, fixesIn } from "../../history/commits.js";
import { BUG_CLUSTER, COSTLY, costOf, countCommits, impactOfFile } from "../../history/cost.js";
import { linesOf, type Project } from "../../project/project.js";
import { spanOf, unique } from "../../support/collections.js";
import { code, codeList } from "../../support/prose.js";
import { tally } from "../../support/tally.js";
import { busyFunctionsIn, nameOf } from "./in-place.js";
import type { Mend } from "./mend.js";

type Trouble = ReturnType<typeof busyFunctionsIn>;

const MOST_FUNCTIONS = 2;
const [LEAST_FIXES, LEAST_JOINT_COMMITS] = [3, 5];
/** A shorter or quieter function is not where a file's trouble lies. */
const [LEAST_LINES, LEAST_EFFORT] = [30, 8];

/** The long functions in which the commits land, the costliest first. None lies inside another. */
function troubleIn(project: Project, file: string): Trouble {
  return busyFunctionsIn(project, file)
    .filter((fn) => spanOf(fn) >= LEAST_LINES && effortOf(fn.commits) >= LEAST_EFFORT)
    .filter((fn, at, all) => all.slice(0, at).every((other) => other.endLine < fn.line || fn.endLine < other.line))
    .slice(0, MOST_FUNCTIONS);
}

/** Data changes as it should, and so does an entry whenever a part is added. */
export function isWorthAQuestion(project: Project, churn: Churn, file: string): boolean {
  const isTroubled = troubleIn(project, file).length > 0 || fixesIn(churn.commitsTo(file)).length >= LEAST_FIXES;
  return isTroubled && !isMostlyData(project, file) && !project.compositionRoots.has(file);
}

/** One of its functions keeps breaking, or it is very long and among the very costliest. */
export function mustBeAskedAbout(project: Project, churn: Churn, file: string): boolean {
  return (
    troubleIn(project, file).some(({ commits }) => fixesIn(commits).length >= BUG_CLUSTER) ||
    (linesOf(project, file) >= 3 * project.limits.godFileLines && impactOfFile(churn, file) > COSTLY)
  );
}

/** The file that most of its commits had to edit too. The two may share what keeps changing. */
function describePartner({ codebase }: Project, churn: Churn, file: string): string | undefined {
  const commits = churn.commitsTo(file);
  const others = commits.flatMap(({ files }) =>
    files.filter((other) => other !== file && codebase.roleOf(other) !== "test"),
  );
  const [partner, count = 0] = tally(others)[0] ?? [];
  const isClose = count >= Math.max(LEAST_JOINT_COMMITS, commits.length / 2);
  return partner && isClose ? `${count} of its ${commits.length} commits also edited ${code(partner)}.` : undefined;
}

function describeFile(project: Project, churn: Churn, file: string, busy: Trouble): string {
  const landing = busy.map((fn) => `${titleOf(fn)} (lines ${fn.line}-${fn.endLine}) took ${countCommits(fn.commits)}`);
  const commits = busy.length > 0 ? unique(busy.flatMap((fn) => fn.commits)) : churn.commitsTo(file);
  const examples = costOf(churn, commits).examples.map(({ commit, subject }) => `${code(commit)} ("${subject}")`);
  return [
    `In ${code(file)}, ${busy.length > 0 ? listOf(landing) : "no long function stands out"}.`,
    describePartner(project, churn, file),
    `Read ${listOf(examples)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** One question for the costliest files that have no change to propose, with where their commits land. */
export function whatIsKnown(project: Project, churn: Churn, files: readonly string[]): Mend {
  const known = files.map((file) => ({ file, busy: troubleIn(project, file) }));
  const actions = known.map(({ file, busy }) => describeFile(project, churn, file, busy));
  const [, ...others] = files;
  const more = others.map((file) => `${code(file)} has taken ${countCommits(churn.commitsTo(file))}. `).join("");
  const names = others.length > 0 ? files.map((file) => file.split("/").slice(-2).join("/")) : files;
  return {
    title: `What keeps changing ${codeList(names)}?`,
    stage: "reshape",
    cause: `${more}No safe split was found that would ease those commits.`,
    commits: unique(files.flatMap(churn.commitsTo)),
    targets: known.flatMap(({ file, busy }) =>
      busy.length > 0 ? busy.map((fn) => ({ file, symbol: nameOf(fn) })) : { file },
    ),
    actions: [
      ...actions,
      `Where a file's commits turn on one rule, give that rule a function and tests of its own. Where they do not, accept ${listOf(files.map((file) => code(`churn-hotspot:${file}`)))} in poise.yaml.`,
    ],
    outcomes: [],
    promise: "Each file has a planned change, or an acceptance that says why it stays as it is.",
    isQuestion: true,
    replaces: [],
  };
}
