import { listOf, sumOf } from "@x/core";
import { breakUp, describePart, sizeOf, titleOf } from "../../detectors/god-function/break-up.js";
import type { FunctionFact, Part } from "../../facts/function-shape.js";
import { functionsCollector } from "../../facts/functions.js";
import { effortOf, type PastCommit } from "../../history/commits.js";
import { countCommits } from "../../history/cost.js";
import type { Project } from "../../project/project.js";
import { spanOf } from "../../support/collections.js";
import { code } from "../../support/prose.js";
import type { Draft } from "../draft.js";
import type { Mend } from "./mend.js";
import { twinsOf } from "./twins.js";

interface BusyFunction extends FunctionFact {
  commits: PastCommit[];
}

/** A shorter function is read at a glance, whatever its branches. */
const LEAST_FUNCTION_LINES = 80;
/** The share of the function that the parts must take away, the commits that they must have had, and those of the function. */
const [LEAST_SHARE, LEAST_COMMITS, LEAST_OF_FUNCTION] = [0.25, 3, 5];
/** Below either of these the step is a modest one. The share holds for the function's commits too. */
const [GOOD_SHARE, BUSY_FUNCTION] = [0.3, 7];
/** So it is in a file after this place by cost. */
const LAST_PLACE = 10;
/** A shorter part is moved only where it is repeated, or is logic that a commit edited. */
const LONG_PART = 40;
/** To take away so many is worth it, however long the function. */
const MANY_LINES = 120;
/** With less, the function reads as it did, however many branches leave. */
const LEAST_SHARE_OF_LINES = 0.2;

export const nameOf = ({ name, holder }: FunctionFact): string => holder ?? name;

/** The functions that two or more commits edited, the costliest first. */
export function busyFunctionsIn({ codebase, edits }: Project, file: string): BusyFunction[] {
  return (codebase.factsOf(functionsCollector, file)?.functions ?? [])
    .map((fn) => ({ ...fn, commits: edits.at([{ file, ...fn }]) }))
    .filter(({ commits, name }) => commits.length >= 2 && name !== "anonymous")
    .sort((a, b) => effortOf(b.commits) - effortOf(a.commits) || spanOf(a) - spanOf(b));
}

/** Takes apart each of the intricate functions that have parts in which the commits land. */
export function simplificationsIn(
  project: Project,
  file: string,
  drafts: readonly Draft[],
  isAccepted: (id: string) => boolean,
): Mend[] {
  const all = project.codebase.factsOf(functionsCollector, file)?.functions ?? [];
  return busyFunctionsIn(project, file).flatMap((fn) => {
    // A metric must find it by its name.
    const isNamedOnce = all.filter((other) => nameOf(other) === nameOf(fn)).length === 1;
    const isOpen = !isAccepted(`god-function:${file}#${fn.name}`.replace(/\s+/g, "-"));
    return (isNamedOnce && isOpen && simplify(project, file, fn, drafts)) || [];
  });
}

function commitsIn({ edits }: Project, file: string, parts: readonly Part[]): PastCommit[] {
  const ranges = parts.flatMap((part) => [part, ...(part.along ?? [])]);
  return edits.at(ranges.map(({ line, endLine }) => ({ file, line, endLine })));
}

function simplify(project: Project, file: string, fn: BusyFunction, drafts: readonly Draft[]): Mend | undefined {
  const { godFunctionComplexity, godFunctionLines } = project.limits;
  const isIntricate = fn.cyclomatic >= godFunctionComplexity && !fn.shape && spanOf(fn) >= LEAST_FUNCTION_LINES;
  if (fn.commits.length < LEAST_OF_FUNCTION || (!isIntricate && spanOf(fn) < godFunctionLines)) return undefined;
  const worthOf = (part: Part): number => {
    const effort = effortOf(commitsIn(project, file, [part]));
    const isWorthIt =
      sizeOf(part) >= LONG_PART ||
      (part.kind !== "markup" && part.kind !== "hook" && effort > 0) ||
      twinsOf(project, { file, ...part }).length > 0;
    return isWorthIt ? sizeOf(part) * (1 + effort) : 0;
  };
  const { parts = [], outcome } = breakUp(file, fn, isIntricate, worthOf) ?? {};
  const commits = commitsIn(project, file, parts);
  const isByBranches = outcome?.key.startsWith("cyclomatic:");
  const share = Math.max(
    sumOf(parts, sizeOf) / Math.min(spanOf(fn), 3 * godFunctionLines),
    isByBranches ? (outcome?.reduction ?? 0) / fn.cyclomatic : 0,
  );
  const lines = sumOf(parts, sizeOf);
  const isLarge =
    lines >= MANY_LINES ||
    (share >= (parts.length > 1 ? LEAST_SHARE : GOOD_SHARE) && lines >= LEAST_SHARE_OF_LINES * spanOf(fn));
  // Parts that few of the commits landed in are beside the point.
  const isBusy = commits.length >= Math.max(LEAST_COMMITS, LEAST_SHARE * fn.commits.length);
  if (!outcome || !isLarge || !isBusy) return undefined;
  const shape = isByBranches
    ? `has ${fn.cyclomatic - 1} branches in ${spanOf(fn)} lines`
    : `is ${spanOf(fn)} lines long`;
  const those =
    parts.length > 1
      ? `${parts.length} parts that need little of the rest, and could each`
      : "one part that needs little of the rest, and could";
  return {
    title: `Break up ${titleOf(fn)} in ${code(file)}`,
    stage: "simplify",
    cause: `${countCommits(fn.commits)} edited ${titleOf(fn)}, which ${shape}. ${commits.length === fn.commits.length ? "All" : commits.length} of them landed in ${those} be read and tested alone.`,
    commits,
    isModest:
      share < GOOD_SHARE ||
      commits.length < GOOD_SHARE * fn.commits.length ||
      fn.commits.length < BUSY_FUNCTION ||
      (project.churn?.costs.get(file)?.place ?? 0) > LAST_PLACE,
    targets: [{ file, symbol: nameOf(fn) }],
    actions: actionsFor(project, file, fn, parts),
    outcomes: [outcome],
    replaces: drafts.filter(({ findings }) =>
      findings.some(({ detector, line = 0 }) => detector === "god-function" && fn.line <= line && line <= fn.endLine),
    ),
  };
}

function actionsFor(project: Project, file: string, fn: FunctionFact, parts: readonly Part[]): string[] {
  const left = new Set(parts);
  const actions: string[] = [];
  for (const part of left) {
    const twins = twinsOf(project, { file, ...part }).flatMap((twin) => {
      const meets = ({ line, endLine }: Part): boolean => line <= (twin.endLine ?? 0) && twin.line <= endLine;
      const other = fn.parts?.find(meets);
      // A part that holds much more than the twin has a job of its own.
      if (other && spanOf(other) >= 1.5 * spanOf(part)) return [];
      if (other) left.delete(other);
      return `${(other ?? twin).line}-${(other ?? twin).endLine}`;
    });
    const reuse =
      twins.length > 0 && `Lines ${listOf(twins)} are nearly the same: use it there too, with what differs passed in.`;
    const commits = parts.length > 1 ? commitsIn(project, file, [part]) : [];
    const edited = commits.length > 1 && `${countCommits(commits)} edited it.`;
    actions.push([describePart(fn, part), reuse, edited].filter(Boolean).join(" "));
  }
  const isCase = ({ within }: Part): boolean => within?.startsWith("case ") ?? false;
  const hasMoreCases = parts.some(isCase) && fn.parts?.some((part) => isCase(part) && !parts.includes(part));
  return hasMoreCases
    ? [...actions, "These are the cases that changed most. Treat the others alike when they next change."]
    : actions;
}
