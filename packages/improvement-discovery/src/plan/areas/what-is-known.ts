import { isMostlyData } from "../../detectors/god-file/detector.js";
import { titleOf } from "../../detectors/god-function/break-up.js";
import type { Churn } from "../../history/churn.js";
import { fixesIn } from "../../history/commits.js";
import { countCommits, exampleOf } from "../../history/cost.js";
import { linesOf, type Project } from "../../project/project.js";
import { unique } from "../../support/collections.js";
import { code, codeList, listOf } from "../../support/prose.js";
import { busyFunctionsIn, nameOf } from "./in-place.js";
import type { Mend } from "./mend.js";

const MOST_FUNCTIONS = 2;
const MOST_FIXES = 3;

/** Data changes as it should, and so does an entry whenever a part is added. */
export function isWorthAQuestion(project: Project, file: string): boolean {
  return (
    linesOf(project, file) >= project.limits.godFileLines &&
    !isMostlyData(project, file) &&
    !project.compositionRoots.has(file)
  );
}

/** One question for the costliest files that have no change to propose, with where their commits land. */
export function whatIsKnown(project: Project, churn: Churn, files: readonly string[]): Mend {
  const known = files.map((file) => ({
    file,
    busy: busyFunctionsIn(project, file)
      .filter((fn, at, all) => all.slice(0, at).every((other) => other.endLine < fn.line || fn.endLine < other.line))
      .slice(0, MOST_FUNCTIONS),
  }));
  const actions = known.map(({ file, busy }) => {
    const landing = busy.map(
      (fn) => `${titleOf(fn)} (lines ${fn.line}-${fn.endLine}) took ${countCommits(fn.commits)}`,
    );
    const commits = busy.length > 0 ? unique(busy.flatMap((fn) => fn.commits)) : churn.commitsTo(file);
    const examples = unique([...fixesIn(commits), ...commits])
      .slice(0, MOST_FIXES)
      .map(exampleOf);
    const where = landing.length > 0 ? listOf(landing) : "the commits are spread over the whole file";
    return `In ${code(file)}, ${where}. Read ${listOf(examples.map(({ commit, subject }) => `${code(commit)} ("${subject}")`))}.`;
  });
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
