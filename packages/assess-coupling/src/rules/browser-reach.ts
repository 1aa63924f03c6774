import type { Codebase, Component } from "@x/codebase";
import { reachableFrom } from "@x/core";
import type { Survey } from "../context/survey.js";
import { VIEW_LIBRARIES } from "../dimensions/runtime.js";
import { createNameFilter } from "./browser.js";
import { readsPrivateSetting, type Sides } from "./sides.js";

/** All that the rule asks of a file. An edit that leaves this as it is adds no breach. */
export function loadingsOf(codebase: Codebase, file: string): string {
  const { imports = [], exports = [], directive, jsx } = codebase.moduleOf(file) ?? {};
  const keptNames = createNameFilter(codebase);
  return JSON.stringify([
    codebase.roleOf(file),
    codebase.graph.edgesOf(file).map(({ target, loading }) => [target, loading]),
    imports.map((fact) => [
      fact.kind,
      fact.specifier,
      keptNames(file, fact)?.map(({ name, typeOnly }) => [name, typeOnly]),
    ]),
    exports.flatMap(({ name, local, from }) => (from ? [name, local, from] : [])),
    [directive, jsx, readsPrivateSetting(codebase, file)],
  ]);
}

/** The browser files from which a way to the server may lead through one of `files`. */
export function browserFilesAbove(survey: Survey, { isBrowserFile }: Sides, files: readonly string[]): string[] {
  const { graph, moduleOf, roleOf } = survey.codebase;
  const inReach = loadedFromViews(survey);
  // Browser code answers for its own imports. But what it only passes on is loaded past it.
  const passesOn = (file: string): boolean =>
    Boolean(moduleOf(file)?.starExports.length || moduleOf(file)?.exports.some(({ from }) => from));
  const above = new Set(files.filter((file) => inReach.has(file)));
  for (const file of above) {
    if (isBrowserFile(file) && !passesOn(file)) continue;
    for (const importer of graph.mayBeImportedBy(file))
      if (inReach.has(importer) && roleOf(importer) === "source") above.add(importer);
  }
  return [...above].filter(isBrowserFile);
}

/** By their text alone: the files of every component that may have a view, and all that those may import. */
function loadedFromViews({ all, codebase, declarations }: Survey): Set<string> {
  const withLibrary = new Set(codebase.words().filesWith(VIEW_LIBRARIES));
  const mayBeView = (file: string): boolean =>
    codebase.outlineOf(file).mayDraw || /\.(vue|svelte)$/.test(file) || withLibrary.has(file);
  const mayHaveViews = (component: Component): boolean =>
    declarations.of(component).runtime === "browser" || component.files.some(mayBeView);
  const views = all.filter(mayHaveViews).flatMap(({ files }) => files);
  return reachableFrom(views, (file) => codebase.graph.mayImport(file));
}
