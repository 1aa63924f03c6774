import { folderOf, joinPath } from "@x/codebase";
import { groupBy } from "@x/core";
import type { Place } from "../history/edits.js";
import type { Project } from "../project/project.js";
import { unique } from "../support/collections.js";
import { commonPath } from "../support/names.js";
import { code, codeList } from "../support/prose.js";
import { tiesOf } from "./cycles.js";
import { plainFolder } from "./place.js";

function tiesAcross(project: Project, copies: readonly Place[]): string[] {
  const byFile = groupBy(copies, ({ file }) => file);
  return byFile.size > 1 ? [...byFile].flatMap(([file, own]) => tiesOf(project, file, own)) : [];
}

/** Whether copies in several files use something that a shared module could not import. */
export const needsTheirFiles = (project: Project, copies: readonly Place[]): boolean =>
  tiesAcross(project, copies).length > 0;

/** The nearest folder with a tsconfig. Two of them in one package are two programs, and may each bind a name otherwise. */
export function programOf({ codebase }: Project, file: string): string {
  const home = codebase.packageOf(file)?.path ?? ".";
  const hasConfig = (folder: string): boolean =>
    ["tsconfig.json", "tsconfig.app.json"].some((name) => codebase.snapshot.has(joinPath(folder, name)));
  let folder = folderOf(file);
  while (folder !== home && folder !== "." && !hasConfig(folder)) folder = folderOf(folder);
  return folder;
}

/** Where the one copy of some code can live, and a sentence on what it cannot import from there. */
export function sharedHome(project: Project, copies: readonly Place[]): { home: string; caution: string } {
  const files = unique(copies.map(({ file }) => file));
  if (files.length === 1) return { home: "in the same file", caution: "" };
  // What stands at the top of a component file is made anew for each instance.
  const isSetUp = files.some((file) => /\.(vue|svelte)$/.test(file));
  const ties = tiesAcross(project, copies);
  const caution = [
    ties.length > 0 &&
      ` Pass in what it needs of ${codeList(ties)}${isSetUp ? "." : ", or move that along: an import would make a cycle."}`,
    isSetUp && " Make any state inside a function that each component calls, so that they do not share it.",
  ]
    .filter(Boolean)
    .join("");
  if (unique(files.map(project.codebase.packageOf)).length > 1)
    return { home: "in the package that the others depend on", caution };
  const folder = plainFolder(project, commonPath(files.map(folderOf)), "shared.ts");
  const place = folder === undefined ? "where no framework loads it by its path" : `in ${code(`${folder}/`)}`;
  return { home: `in a module of its own ${place}`, caution };
}
