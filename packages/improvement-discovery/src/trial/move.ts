import { folderOf, joinPath, nameOf } from "@x/codebase";
import { referencesCollector } from "../facts/references.js";
import type { Project } from "../project/project.js";
import { usageOf } from "../project/usage.js";
import { code, codeList } from "../support/prose.js";
import { importsLeadingBack } from "./cycles.js";
import { testsThatMock } from "./mocks.js";

const OWN_PLACE = /\b(__dirname|__filename|import\.meta\.(url|dirname|filename|glob))\b/;

/**
 * Tries moving top-level declarations of `file` to a new module. They must need nothing that stays. It gives what else
 * has to be done, or nothing if the move would do harm.
 */
export function tryMove(project: Project, file: string, symbols: readonly string[]): string[] | undefined {
  const { codebase, reach, graph } = project;
  const { declarations = [], exports = [], directive } = codebase.moduleOf(file) ?? {};
  const moved = declarations.filter(({ name }) => symbols.includes(name));
  const usedByRest = new Set([
    ...declarations.filter((each) => !moved.includes(each)).flatMap(({ references }) => references),
    ...(codebase.factsOf(referencesCollector, file)?.usedAtTop ?? []),
  ]);
  const importedBack = symbols.filter((name) => usedByRest.has(name));
  const exported = exports.filter(({ local, from }) => from === undefined && symbols.includes(local));
  const isPublished = exported.some(({ name }) =>
    usageOf(project).published.has(codebase.symbolOf(file, name)?.id ?? ""),
  );
  const lines = (codebase.snapshot.read(file) ?? "").split("\n");

  // A framework reads a route's exports where they are.
  if (exported.length > 0 && reach.roots.has(file) && !isPublished) return undefined;
  // An import cannot be assigned.
  if (moved.some(({ name, line }) => usedByRest.has(name) && /^(export )?(let|var) /.test(lines[line - 1] ?? "")))
    return undefined;
  // In another folder, a path that starts at the file's own would lead elsewhere.
  const knowsItsPlace = moved.some(({ line, endLine }) => OWN_PLACE.test(lines.slice(line - 1, endLine).join("\n")));
  if (knowsItsPlace && reach.wouldLoad(joinPath(folderOf(file), `moved-${nameOf(file)}`))) return undefined;
  // Whatever a "use server" module exports can be called from any browser.
  const exposesHelper = importedBack.some((name) => !exported.some(({ local }) => local === name));
  if (directive === "use server" && exported.length > 0 && exposesHelper) return undefined;
  const references = new Set(moved.flatMap((each) => each.references));
  const mockers = exported.length > 0 ? testsThatMock(project, file) : [];
  const isPassedOn = isPublished || mockers.length > 0;
  if ((importedBack.length > 0 || isPassedOn) && importsLeadingBack(project, file, references).length > 0)
    return undefined;
  // Such a module may export only functions that it declares.
  if (directive === "use server" && mockers.length > 0) return undefined;

  const names = exported.map(({ name }) => name);
  const importers = graph
    .importersOf(file)
    .filter((from) =>
      graph
        .edgesOf(from)
        .some(
          ({ target: to, fact }) => to === file && fact.names.some(({ name }) => name === "*" || names.includes(name)),
        ),
    );
  const keepsDirective = directive === "use client" || (directive === "use server" && exported.length > 0);
  return [
    keepsDirective && `Start it with ${code(`"${directive}"`)}.`,
    importedBack.length > 0 && `Import ${codeList(importedBack)} back.`,
    isPublished
      ? `Re-export ${codeList(names)} from the old file, since the package publishes it.`
      : mockers.length > 0
        ? `Re-export ${codeList(names)} from the old file and leave its importers as they are, since that path is mocked in ${codeList(mockers, 3)}.`
        : names.length > 0 && importers.length > 0 && `Update the imports in ${codeList(importers, 8)}.`,
  ].filter((sentence) => sentence !== false);
}
