import { splitName } from "@x/codebase";
import { reachableFrom, sumOf } from "@x/core";
import { singular } from "@x/knowledge";
import { type ClassFact, classesCollector, type Method } from "../../facts/classes.js";
import { effortOf } from "../../history/commits.js";
import { countCommits } from "../../history/cost.js";
import type { Place } from "../../history/edits.js";
import { linesOf, type Project } from "../../project/project.js";
import { usageOf } from "../../project/usage.js";
import { maxBy, spanOf, unique } from "../../support/collections.js";
import { pascalCase, topicsOf } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import { tiesOf } from "../../trial/cycles.js";
import { testsThatMock } from "../../trial/mocks.js";
import type { Draft } from "../draft.js";
import type { Mend } from "./mend.js";

/** A smaller part, or one with fewer commits, does not repay the move. */
const [LEAST_LINES, LEAST_METHODS, LEAST_COMMITS] = [100, 3, 2];
/** Below both of these, the file reads as it did. */
const [LEAST_SHARE, MANY_LINES] = [0.1, 150];
/** To move more of a file than this only renames it. */
const LARGEST_SHARE = 0.6;
/** The move is a modest one unless the part changes alone, or is a good share of its file. */
const [GOOD_COMMITS, OWN_COMMITS, GOOD_SHARE] = [3, 2, 0.15];

/** What the history says for moving a part out of its file. Nothing where it says too little. */
export function groundsFor(
  project: Project,
  file: string,
  part: readonly Place[],
): (Pick<Mend, "commits" | "isModest"> & { told: string; isApart: boolean }) | undefined {
  const commits = project.edits.at(part);
  const bounds = [...part.toSorted((a, b) => a.line - b.line), { line: linesOf(project, file) + 1, endLine: 0 }];
  const rest = bounds.map(({ line }, at) => ({ file, line: (bounds[at - 1]?.endLine ?? 0) + 1, endLine: line - 1 }));
  const elsewhere = project.edits.at(rest);
  const own = commits.filter((commit) => !elsewhere.includes(commit)).length;
  const others = elsewhere.filter((commit) => !commits.includes(commit)).length;
  const lines = sumOf(part, spanOf);
  const isApart = own >= OWN_COMMITS;
  const share = lines / linesOf(project, file);
  const fits = lines >= LEAST_LINES && share <= LARGEST_SHARE && (share >= LEAST_SHARE || lines >= MANY_LINES);
  if (!fits || commits.length < LEAST_COMMITS) return undefined;
  const alone = isApart ? `, ${own === commits.length ? "all" : own} of them without touching the rest` : "";
  return {
    commits,
    isApart,
    isModest: commits.length < GOOD_COMMITS || !(isApart || share >= GOOD_SHARE),
    told: `${countCommits(commits)} edited that part${alone}.${others > 0 ? ` Another ${others} edited only the rest.` : ""}`,
  };
}

/** The extractions that need no other one first. */
export function extractionsIn(project: Project, file: string, drafts: readonly Draft[]): Mend[] {
  return drafts.flatMap((draft) => {
    // To move one function to a file of its own changes nothing about it.
    if (!draft.moves || draft.moves.length < 2 || draft.needs.length > 0) return [];
    const { commits, told, isModest } = groundsFor(project, file, draft.moves) ?? {};
    if (!commits) return [];
    const largest = draft.moves.toSorted((a, b) => spanOf(b) - spanOf(a)).flatMap(({ symbol }) => symbol ?? []);
    const cause = `Of its ${linesOf(project, file)} lines, the ${sumOf(draft.moves, spanOf)} of ${codeList(largest, 3)} need nothing else of the file. ${told}`;
    return { ...draft, cause, commits, isModest, replaces: [draft] };
  });
}

/** The busiest group of methods that share a word, and need no other method and no changing state of their class. */
export function classSplitIn(project: Project, file: string): Mend | undefined {
  const owner = maxBy(project.codebase.factsOf(classesCollector, file) ?? [], ({ methods }) => sumOf(methods, spanOf));
  // A mock of the file would not cover the new class.
  if (testsThatMock(project, file).length > 0) return undefined;
  // A published class would have to keep each method, and pass the call on.
  if (!owner || usageOf(project).published.has(`${file}#${owner.name}`)) return undefined;
  if (owner.hasContract || linesOf(project, file) < project.limits.godFileLines) return undefined;
  const subject = splitName(owner.name).map(singular);
  const topics = unique(owner.methods.flatMap(({ name }) => topicsOf(name))).filter((word) => !subject.includes(word));
  const splits = topics.flatMap((topic) => splitBy(project, file, owner, topic) ?? []);
  return maxBy(splits, ({ commits }) => effortOf(commits));
}

function splitBy(project: Project, file: string, owner: ClassFact, topic: string): Mend | undefined {
  const byName = new Map(owner.methods.map((method) => [method.name, method]));
  const calledBy = (start: readonly Method[]): Method[] => [
    ...reachableFrom(start, ({ uses }) => uses.flatMap((name) => byName.get(name) ?? [])),
  ];
  const isOnTopic = ({ name }: Method): boolean => topicsOf(name).includes(topic);
  // A method that needs what the rest needs too stays, or one class would depend on the other.
  const separable = (named: readonly Method[]): readonly Method[] => {
    const reached = calledBy(named);
    const shared = calledBy(owner.methods.filter((method) => !reached.includes(method)));
    const free = named.filter((method) => !calledBy([method]).some((each) => shared.includes(each)));
    return free.length < named.length ? separable(free) : named;
  };
  const named = separable(owner.methods.filter(isOnTopic));
  const group = calledBy(named);
  const staying = owner.methods.filter((method) => !group.includes(method));
  const fields = owner.fields.filter(({ name }) => group.some(({ uses }) => uses.includes(name)));
  const lines = sumOf(group, spanOf);
  const places = group.map(({ line, endLine }) => ({ file, line, endLine }));
  const isSound =
    named.length >= LEAST_METHODS &&
    // A decorator may make a route of a method, and the order of routes counts.
    group.every(({ decorated }) => !decorated) &&
    lines <= LARGEST_SHARE * sumOf(owner.methods, spanOf) &&
    fields.every(({ mutable, decorated }) => !mutable && !decorated) &&
    tiesOf(project, file, places).length === 0;
  const { commits, told, isModest } = (isSound && groundsFor(project, file, places)) || {};
  if (!commits) return undefined;
  const name = owner.name.replace(/(?<=.)(?=[A-Z][a-z]+(V\d+)?$)|$/, pascalCase([topic]));
  const names = group.map((method) => method.name);
  const isDecorated = project.codebase
    .moduleOf(file)
    ?.declarations.some((each) => each.name === owner.name && each.decorators);
  const calls = new RegExp(`\\.(${names.join("|").replaceAll("$", "\\$")})\\b`);
  const callers = project.codebase.files.filter(
    (other) =>
      project.graph.suppliersOf(other).includes(file) && calls.test(project.codebase.snapshot.read(other) ?? ""),
  );
  const action = [
    `Move ${codeList(names, 20)} (${lines} lines) to a new class ${code(name)}, in a file of its own.`,
    fields.length > 0
      ? `They need only ${codeList(
          fields.map((field) => field.name),
          12,
        )}.`
      : "They need no field.",
    isDecorated &&
      `Give it the decorators of ${code(owner.name)}, and register it wherever a module provides or exports that.`,
    callers.length > 0 && `Point the callers in ${codeList(callers, 8)} at the new class.`,
  ];
  return {
    title: `Split ${code(name)} off ${code(owner.name)}`,
    stage: "extract",
    cause: `${code(owner.name)} also owns all that concerns "${topic}", in ${group.length} methods that neither call its other ${staying.length} nor are called by them. ${told}`,
    commits,
    isModest,
    targets: names.map((method) => ({ file, symbol: `${owner.name}.${method}` })),
    actions: [action.filter(Boolean).join(" ")],
    outcomes: [{ key: `lines:${file}`, reduction: lines }],
    replaces: [],
  };
}
