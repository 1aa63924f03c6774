import { splitName } from "@x/codebase";
import { singular } from "@x/knowledge";
import { type ClassFact, classesCollector, type Method } from "../../facts/classes.js";
import { effortOf, type PastCommit } from "../../history/commits.js";
import { countCommits } from "../../history/cost.js";
import type { Place } from "../../history/edits.js";
import { linesOf, type Project } from "../../project/project.js";
import { usageOf } from "../../project/usage.js";
import { closure, maxBy, spanOf, sumOf, unique } from "../../support/collections.js";
import { pascalCase } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import { tiesOf } from "../../trial/cycles.js";
import type { Draft } from "../draft.js";
import type { Mend } from "./mend.js";
import { topicsOf } from "./topics.js";

/** The fields and calls that take the place of what was moved, for each method. */
const LINES_LEFT_BEHIND = 5;

/** How a part's commits stand to those of the rest of its file. */
export function partHistory(
  project: Project,
  file: string,
  part: readonly Place[],
): { commits: PastCommit[]; told: string } {
  const commits = project.edits.at(part);
  const bounds = [...part.toSorted((a, b) => a.line - b.line), { line: linesOf(project, file) + 1, endLine: 0 }];
  const rest = bounds.map(({ line }, at) => ({ file, line: (bounds[at - 1]?.endLine ?? 0) + 1, endLine: line - 1 }));
  const elsewhere = project.edits.at(rest);
  const shared = commits.filter((commit) => elsewhere.includes(commit)).length;
  return {
    commits,
    told: `${countCommits(commits)} edited that part, ${elsewhere.length} the rest, and ${shared} both.`,
  };
}

/** The extractions that need no other one first. */
export function extractionsIn(project: Project, file: string, drafts: readonly Draft[]): Mend[] {
  return drafts.flatMap((draft) => {
    if (!draft.moves || draft.needs.length > 0) return [];
    const { commits, told } = partHistory(project, file, draft.moves);
    const largest = draft.moves.toSorted((a, b) => spanOf(b) - spanOf(a)).flatMap(({ symbol }) => symbol ?? []);
    const cause = `It does a second job in ${codeList(largest, 3)}, which needs nothing else of the file: ${told}`;
    return { ...draft, cause, commits, replaces: [draft] };
  });
}

/** The busiest group of methods that share a word, and need no other method and no changing state of their class. */
export function classSplitIn(project: Project, file: string): Mend | undefined {
  const owner = maxBy(project.codebase.factsOf(classesCollector, file) ?? [], ({ methods }) => sumOf(methods, spanOf));
  if (!owner || owner.hasContract || linesOf(project, file) < project.limits.godFileLines) return undefined;
  const subject = splitName(owner.name).map(singular);
  const topics = unique(owner.methods.flatMap(({ name }) => topicsOf(name))).filter((word) => !subject.includes(word));
  const splits = topics.flatMap((topic) => splitBy(project, file, owner, topic) ?? []);
  return maxBy(splits, ({ commits }) => effortOf(commits));
}

function splitBy(project: Project, file: string, owner: ClassFact, topic: string): Mend | undefined {
  const byName = new Map(owner.methods.map((method) => [method.name, method]));
  const calledBy = (start: readonly Method[]): Method[] => [
    ...closure(start, ({ uses }) => uses.flatMap((name) => byName.get(name) ?? [])),
  ];
  const isOnTopic = ({ name }: Method): boolean => topicsOf(name).includes(topic);
  const reached = calledBy(owner.methods.filter(isOnTopic));
  const isSharedHelper = (method: Method): boolean =>
    !isOnTopic(method) && owner.methods.some((other) => !reached.includes(other) && other.uses.includes(method.name));
  // A method that needs what the rest needs too stays, or the two classes would call each other.
  const named = owner.methods.filter((method) => isOnTopic(method) && !calledBy([method]).some(isSharedHelper));
  const group = calledBy(named);
  const staying = owner.methods.filter((method) => !group.includes(method));
  const isCalledByRest = ({ name }: Method): boolean => staying.some(({ uses }) => uses.includes(name));
  const fields = owner.fields.filter(({ name }) => group.some(({ uses }) => uses.includes(name)));
  const lines = sumOf(group, spanOf);
  const places = group.map(({ line, endLine }) => ({ file, line, endLine }));
  const isSound =
    named.length >= 2 &&
    lines * 4 >= project.limits.godFileLines &&
    lines <= 0.6 * sumOf(owner.methods, spanOf) &&
    group.every((method) => named.includes(method) || !isCalledByRest(method)) &&
    fields.every(({ mutable, decorated }) => !mutable && !decorated) &&
    tiesOf(project, file, places).length === 0;
  if (!isSound) return undefined;
  const name = owner.name.replace(/(?<=.)(?=[A-Z][a-z]+(V\d+)?$)|$/, pascalCase([topic]));
  const names = group.map((method) => method.name);
  const { commits, told } = partHistory(project, file, places);
  const isDecorated = project.codebase
    .moduleOf(file)
    ?.declarations.some((each) => each.name === owner.name && each.decorators);
  const action = [
    `Move ${codeList(names, 20)} (${lines} lines) to a new class ${code(name)}, in a file of its own.`,
    fields.length > 0
      ? `They need only ${codeList(
          fields.map((field) => field.name),
          12,
        )}.`
      : "They need no field.",
    isDecorated && `Give it the decorators of ${code(owner.name)}, and register it in the same place.`,
    group.some(isCalledByRest) &&
      `${code(owner.name)} then calls it for ${codeList(group.filter(isCalledByRest).map((method) => method.name))}.`,
    usageOf(project).published.has(`${file}#${owner.name}`)
      ? `The package publishes ${code(owner.name)}, so keep its public methods, and have them call the new class.`
      : "Point any callers at the new class.",
  ];
  return {
    title: `Split ${code(name)} off ${code(owner.name)}`,
    stage: "extract",
    cause: `${code(owner.name)} also owns all that concerns "${topic}", in ${group.length} methods that call none of its other ${staying.length}: ${told}`,
    commits,
    targets: names.map((method) => ({ file, symbol: `${owner.name}.${method}` })),
    actions: [action.filter(Boolean).join(" ")],
    outcomes: [{ key: `lines:${file}`, reduction: lines - LINES_LEFT_BEHIND * group.length }],
    replaces: [],
  };
}
