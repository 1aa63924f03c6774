import { sumOf } from "@x/core";
import type { ts as TS } from "ts-morph";
import { effortOf } from "../history/commits.js";
import { countCommits } from "../history/cost.js";
import type { Place } from "../history/edits.js";
import { meet, type Some, spanOf } from "../support/collections.js";
import { code, codeList } from "../support/prose.js";
import { copyTestFor } from "./copied.js";
import { cutsIn, type SafeCut } from "./cuts.js";
import { type Extraction, extract, headLinesOf, withoutJumps } from "./extract.js";
import { flowOf, type Variable, variablesAround } from "./flow.js";
import { canHoist, hoist } from "./hoist.js";
import { isPlainFunction } from "./hooks.js";
import { withImports } from "./imports.js";
import { risksOf } from "./risks.js";
import { applyEdits } from "./text.js";
import { type Bench, namerFor, refusalFor, type Trial, typeCheck } from "./trial.js";
import { typistFor } from "./types.js";
import { findAll, linesOfNodes, ts } from "./typescript.js";
import { readAlone } from "./workspace.js";

type Candidate = SafeCut & Required<Omit<Place, "symbol">>;

/** A cut has a twentieth of its function's lines, within these bounds. */
const LINES = { least: 18, share: 0.05, enough: 30 };
/** Moving more of a function than this only renames it. */
const LARGEST_SHARE = 0.6;
/** With less taken out, the function reads as it did. */
const [LEAST_SHARE, MANY_LINES, LEAST_SHARE_OF_MANY] = [0.25, 120, 0.15];
/** How many variables a cut may take and give. With more, it is still a part of what it was cut from. */
const PARAMETERS = { least: 3, linesForOneMore: 10, most: 9 };
const PROPS = { least: 2, linesForOneMore: 10, most: 7 };
/** The package's costliest file is worth a wide cut, if it has no narrow ones. */
const WIDE = { least: 5, linesForOneMore: 8, most: 15 };
/** A step has so many cuts, and one more for every so many lines of the function. */
const [CUTS, LINES_PER_CUT, MOST_CUTS] = [4, 100, 12];
const NO_CUT = "too little of it is in named parts, such as cases or handlers, that need only a few of its variables";

/** Takes the named parts in which most commits landed out of the function at `place`. */
export function breakUp(bench: Bench, [place]: Some<Place>): Trial {
  const { project, opinionOf } = bench;
  const { file } = place;
  const { source, checker } = readAlone(file, project.codebase.snapshot.read(file) ?? "");
  const fn = findAll(source, ts.isFunctionLike).findLast((each) => {
    const { line, endLine } = linesOfNodes([each]);
    return line <= place.line && endLine === place.endLine;
  });
  const all = fn ? candidatesIn(bench, file, fn as TS.FunctionLikeDeclaration, checker) : [];
  const most = Math.min(MOST_CUTS, CUTS + Math.floor(spanOf(place) / LINES_PER_CUT));
  const isEnough = (cuts: readonly Place[]): boolean =>
    sumOf(cuts, spanOf) >=
    Math.min(Math.max(MANY_LINES, LEAST_SHARE_OF_MANY * spanOf(place)), LEAST_SHARE * spanOf(place));
  // A closure that only forwards is one more name to follow, so a reader has to ask for it.
  const isAllowed = (cut: Candidate): boolean =>
    cut.closure === "forwards" ? opinionOf(cut)?.choice === "yes" : opinionOf(cut)?.choice !== "no";
  const choose = (cuts: readonly Candidate[]): Candidate[] => apart(cuts.filter(isAllowed), most);

  const narrow = all.filter((cut) => sharesFew(cut));
  const mayBeWide = project.churn?.isTelling && project.churn.costs.get(file)?.place === 1 && !isEnough(choose(narrow));
  const candidates = mayBeWide ? all.filter((cut) => sharesFew(cut, WIDE)) : narrow;
  const pieces = candidates.slice(0, most + CUTS).map(({ line, endLine, what }) => ({ file, line, endLine, what }));
  const nameFor = namerFor([source]);
  const chosen = choose(candidates).map((cut) =>
    cut.closure === "moves" ? cut : { ...cut, name: nameFor(cut.name, opinionOf(cut)?.name) },
  );
  return { ...(isEnough(chosen) ? extractAll(bench, file, chosen, isEnough) : { reason: NO_CUT }), pieces };
}

const breaksIn = (text: string): number => text.split("\n").length - 1;

/** A cut that adds a type error is left out, and the others are tried again. */
function extractAll(bench: Bench, file: string, cuts: Candidate[], isEnough: (cuts: Candidate[]) => boolean): Trial {
  const text = bench.project.codebase.snapshot.read(file) ?? "";
  const view = bench.open([file], new Map([[file, withoutJumps(text, cuts)]]));
  const check = typeCheck(bench, () => bench.open([file]), [file], true);
  const typeOf = typistFor(view, [file]);
  let made = cuts.flatMap((cut) => {
    const extraction = cut.closure === "moves" ? hoist(cut) : extract(bench.project.codebase, view, file, cut, typeOf);
    return extraction ? { ...extraction, cut } : [];
  });
  for (let places = made.map(({ cut }) => cut); isEnough(places); places = made.map(({ cut }) => cut)) {
    const edits = made.flatMap(({ call, declaration }) => [call, declaration]);
    const after = withImports(file, applyEdits(text, edits), headLinesOf(text, made));
    const texts = new Map([[file, after]]);
    const untyped = made.flatMap((each) => each.untyped);
    const added = check(texts, untyped.length > 0);
    const refusal = refusalFor(added);
    if (!refusal) {
      const reduction = sumOf(made, ({ call }) => breaksIn(text.slice(call.start, call.end)) - breaksIn(call.text));
      return { texts, untyped, actions: places.map((cut) => describe(bench, cut)), reduction };
    }
    const isAtFault = ({ call, declaration }: Extraction): boolean =>
      [call.text, declaration.text].some((part) => {
        const at = after.indexOf(part);
        return added.some(({ start = 0 }) => at <= start && start < at + part.length);
      });
    const sound = made.filter((each) => !isAtFault(each));
    if (sound.length === made.length || !isEnough(sound.map(({ cut }) => cut))) return refusal;
    made = sound;
  }
  return {
    reason: "some of its variables have types that a person has to name",
    actions: cuts.map((cut) => describe(bench, cut)),
    reduction: sumOf(cuts, (cut) => spanOf(cut) - cut.takes.length - 2),
  };
}

function sharesFew(cut: Candidate, limit = cut.becomes === "function" ? PARAMETERS : PROPS): boolean {
  const { least, linesForOneMore, most } = limit;
  const shared = cut.takes.length + cut.gives.length;
  return cut.closure === "moves" || shared <= Math.min(most, least + spanOf(cut) / linesForOneMore);
}

/** Logic that sets much of its caller's state has not left it. */
const isTied = ({ becomes, takes }: SafeCut): boolean =>
  becomes !== "component" && takes.filter(({ name }) => /^set[A-Z]/.test(name)).length > 2;

/** The cuts that would do the same elsewhere. The best come first. */
function candidatesIn(
  bench: Bench,
  file: string,
  fn: TS.FunctionLikeDeclaration,
  checker: TS.TypeChecker,
): Candidate[] {
  const variables = variablesAround(fn, checker);
  const whole = spanOf(linesOfNodes([fn]));
  const leastLines = Math.min(LINES.enough, Math.max(LINES.least, LINES.share * whole));
  const isCopy = copyTestFor(bench.project, file, fn);
  const isRisky = risksOf(bench.project, file, fn);
  const candidates = cutsIn(fn, variables).flatMap((cut): Candidate[] => {
    const lines = linesOfNodes(cut.nodes);
    const fits = spanOf(lines) >= leastLines && spanOf(lines) <= LARGEST_SHARE * whole;
    const flow = fits && !isCopy(cut.nodes) && flowOf(cut.nodes, variables);
    if (!flow || flow.gives.length > 2 || (cut.becomes === "hook" && flow.jumps.length > 0)) return [];
    // React keeps `key` and `ref` from a component's props, and only a server's components can wait.
    const isNoComponent =
      flow.usesThis ||
      flow.takes.some(({ name }) => /^(key|ref)$/.test(name)) ||
      cut.nodes.some((node) => /\bawait\b/.test(node.getText().split("=>")[0] ?? ""));
    const candidate = { ...cut, ...flow, ...lines, file };
    if (isRisky(candidate) || isPlainFunction(candidate)) return [];
    if (cut.closure === "moves") return canHoist(candidate) ? [candidate] : [];
    return isTied(candidate) || (cut.becomes === "component" && isNoComponent) ? [] : [candidate];
  });
  const worthOf = (cut: Candidate): number => spanOf(cut) * (1 + effortOf(bench.project.edits.at([cut])));
  const isWanted = (cut: Candidate): number => Number(bench.opinionOf(cut)?.choice === "yes");
  return candidates.sort((a, b) => isWanted(b) - isWanted(a) || worthOf(b) - worthOf(a));
}

/** The first that do not overlap, in the order of the file. */
function apart(cuts: readonly Candidate[], most: number): Candidate[] {
  const taken: Candidate[] = [];
  for (const cut of cuts) if (taken.length < most && !taken.some((other) => meet(other, cut))) taken.push(cut);
  return taken.sort((a, b) => a.line - b.line);
}

function describe({ project }: Bench, cut: Candidate): string {
  const namesOf = (variables: readonly Variable[]): string =>
    codeList(
      variables.map(({ name }) => name),
      WIDE.most,
    );
  const { takes } = cut;
  if (cut.closure === "moves")
    return `Move ${cut.what} (lines ${cut.line}-${cut.endLine}) out of the function, of which it needs nothing.`;
  const commits = project.edits.at([cut]);
  const flow = [
    takes.length > 0 && `takes ${namesOf(takes)}`,
    cut.gives.length > 0 && `returns ${namesOf(cut.gives)}`,
  ].filter(Boolean);
  return [
    `Make the ${cut.usesThis ? "method" : cut.becomes} ${code(cut.name)} of ${cut.what} (lines ${cut.line}-${cut.endLine}).`,
    flow.length > 0 && `It ${flow.join(", and ")}.`,
    commits.length > 1 && `${countCommits(commits)} edited it.`,
  ]
    .filter(Boolean)
    .join(" ");
}
