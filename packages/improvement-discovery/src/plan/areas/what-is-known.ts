import { isMostlyData } from "../../detectors/god-file/detector.js";
import { titleOf } from "../../detectors/god-function/break-up.js";
import type { Churn } from "../../history/churn.js";
import { effortOf, fixesIn } from "../../history/commits.js";
import { countCommits, exampleOf } from "../../history/cost.js";
import { linesOf, type Project } from "../../project/project.js";
import { spanOf, unique } from "../../support/collections.js";
import { code, codeList, listOf } from "../../support/prose.js";
import { busyFunctionsIn, nameOf } from "./in-place.js";
import type { Mend } from "./mend.js";

const MOST_FUNCTIONS = 2;
const MOST_FIXES = 3;
/** A shorter or quieter function is not where a file's trouble lies. */
const [LEAST_LINES, LEAST_EFFORT] = [30, 8];

/** The long functions in which the commits land, the costliest first. None lies inside another. */
function troubleIn(project: Project, file: string): ReturnType<typeof busyFunctionsIn> {
  return busyFunctionsIn(project, file)
    .filter((fn) => spanOf(fn) >= LEAST_LINES && effortOf(fn.commits) >= LEAST_EFFORT)
    .filter((fn, at, all) => all.slice(0, at).every((other) => other.endLine < fn.line || fn.endLine < other.line))
    .slice(0, MOST_FUNCTIONS);
}

/** Data changes as it should, and so does an entry whenever a part is added. */
export function isWorthAQuestion(project: Project, file: string): boolean {
  return (
    linesOf(project, file) >= project.limits.godFileLines &&
    !isMostlyData(project, file) &&
    !project.compositionRoots.has(file) &&
    troubleIn(project, file).length > 0
  );
}

/** One question for the costliest files that have no change to propose, with where their commits land. */
export function whatIsKnown(project: Project, churn: Churn, files: readonly string[]): Mend {
  const known = files.map((file) => ({ file, busy: troubleIn(project, file) }));
  const actions = known.map(({ file, busy }) => {
    const landing = busy.map(
      (fn) => `${titleOf(fn)} (lines ${fn.line}-${fn.endLine}) took ${countCommits(fn.commits)}`,
    );
    const commits = unique(busy.flatMap((fn) => fn.commits));
    const examples = unique([...fixesIn(commits), ...commits])
      .slice(0, MOST_FIXES)
      .map(exampleOf);
    return `In ${code(file)}, ${listOf(landing)}. Read ${listOf(examples.map(({ commit, subject }) => `${code(commit)} ("${subject}")`))}.`;
  });
  const [, ...others] = files;
  const more = others.map((file) => `${code(file)} has taken ${countCommits(churn.commitsTo(file))}. `).join("");
  const names = others.length > 0 ? files.map((file) => file.split("/").slice(-2).join("/")) : files;
  return {
    title: `What keeps changing ${codeList(names)}?`,
    stage: "reshape",
    cause: `${more}No safe split was found that would ease those commits.`,
    commits: unique(files.flatMap(churn.commitsTo)),
    targets: known.flatMap(({ file, busy }) => busy.map((fn) => ({ file, symbol: nameOf(fn) }))),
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
