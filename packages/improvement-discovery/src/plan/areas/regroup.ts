import { folderOf, splitName } from "@x/codebase";
import { singular } from "@x/knowledge";
import type { FunctionFact } from "../../facts/function-shape.js";
import { functionsCollector } from "../../facts/functions.js";
import { effortOf } from "../../history/commits.js";
import { linesOf, type Project } from "../../project/project.js";
import { maxBy, spanOf, sumOf, unique } from "../../support/collections.js";
import { moduleNameOf, pascalCase } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import { tiesOf } from "../../trial/cycles.js";
import { plainFolder } from "../../trial/place.js";
import type { Mend } from "./mend.js";
import { partHistory } from "./move-out.js";
import { topicsOf } from "./topics.js";

const LEAST_FUNCTIONS = 3;
/** A part that needs more of its file is no part. */
const MOST_PASSED_IN = 12;
const LINES_LEFT_BEHIND = 2;
/** Such as `router.post(teams.list)`. */
const HANDLER = /^\w+\.\w+\(.+\)$/;

/** In a long Vue component or a long list of handlers, the busiest functions that share a word. They leave inside one function. */
export function regroupingIn(project: Project, file: string): Mend | undefined {
  if (linesOf(project, file) < 2 * project.limits.godFileLines) return undefined;
  const all = project.codebase.factsOf(functionsCollector, file)?.functions ?? [];
  const parts = all
    .filter(({ name }) =>
      file.endsWith(".vue") ? /^\w+$/.test(name) && isDeclared(project, file, name) : HANDLER.test(name),
    )
    .filter((fn) => !all.some((outer) => outer.line < fn.line && fn.endLine <= outer.endLine));
  const subject = splitName(moduleNameOf(file)).map(singular);
  const mends = unique(parts.flatMap(({ name }) => topicsOf(name)))
    .filter((topic) => !subject.includes(topic))
    .flatMap(
      (topic) =>
        regroup(
          project,
          file,
          topic,
          parts.filter(({ name }) => topicsOf(name).includes(topic)),
        ) ?? [],
    );
  return maxBy(mends, ({ commits }) => effortOf(commits));
}

function isDeclared({ codebase }: Project, file: string, name: string): boolean {
  return codebase.moduleOf(file)?.declarations.some((each) => each.name === name) ?? false;
}

function regroup(project: Project, file: string, topic: string, group: readonly FunctionFact[]): Mend | undefined {
  const lines = sumOf(group, spanOf);
  if (group.length < LEAST_FUNCTIONS || lines * 2 < project.limits.godFileLines || lines * 2 > linesOf(project, file))
    return undefined;
  const isVue = file.endsWith(".vue");
  const receivers = isVue ? [] : group.map(({ name }) => name.split(".")[0] ?? "");
  const ties = unique([...receivers, ...tiesOf(project, file, group)]);
  const name = `${isVue ? "use" : "register"}${pascalCase([topic, isVue ? "actions" : "handlers"])}`;
  const folder = plainFolder(project, folderOf(file), `${name}.ts`);
  if (folder === undefined || ties.length > MOST_PASSED_IN) return undefined;
  const names = group.map((fn) => fn.name);
  const { commits, told } = partHistory(
    project,
    file,
    group.map((fn) => ({ file, ...fn })),
  );
  const takes = ties.length > 0 ? ` that takes ${codeList(ties, MOST_PASSED_IN)}` : "";
  const call = isVue
    ? "It returns those functions to the component."
    : "Call it where the first of them stands, and check that no route between them depends on the order.";
  return {
    title: `Move what concerns "${topic}" out of ${code(file)}`,
    stage: "extract",
    cause: `Its ${linesOf(project, file)} lines serve several subjects, of which "${topic}" has ${group.length} ${isVue ? "functions" : "handlers"}: ${told}`,
    commits,
    targets: names.map((symbol) => ({ file, symbol })),
    actions: [
      `Move ${codeList(names, 20)} (${lines} lines) to a new module in ${code(`${folder}/`)}, inside a function ${code(name)}${takes}. ${call}`,
    ],
    outcomes: [{ key: `lines:${file}`, reduction: lines - LINES_LEFT_BEHIND * (group.length + ties.length) }],
    replaces: [],
  };
}
