import { FRAMEWORKS } from "../frameworks/all.js";
import type { Codebase } from "../model.js";
import { folderOf, isWithin, nameOf } from "../paths.js";
import { type Component, childFolders, GROUPING_FOLDER, partsOf } from "./components.js";

const ADD_ONS = /^(plugins|extensions|integrations)$/i;
const MODULE_DECORATORS = FRAMEWORKS.flatMap(({ moduleDecorator }) => moduleDecorator ?? []);

/** A folder whose children are the same kind of thing, such as `features`. */
export function groupsModules(folder: string): boolean {
  return GROUPING_FOLDER.test(nameOf(folder)) || ADD_ONS.test(nameOf(folder));
}

/** The modules inside a component: the children of a grouping folder, and the folders that a framework calls modules. */
export function findModules({ moduleOf, words }: Codebase, { path, kind, files }: Component): string[] {
  if (kind === "root") return [];
  const parents = [...partsOf(path, files)].filter(([, part]) => part === "root").map(([folder]) => folder);
  const grouped = parents
    .filter((folder) => groupsModules(folder) && (folder !== path || kind === "folder"))
    .map((folder) => childFolders(folder, files))
    .filter((members) => members.length > 1);
  const declaresModule = (file: string): boolean =>
    moduleOf(file)?.declarations.some(({ decorators }) =>
      decorators?.some((name) => MODULE_DECORATORS.includes(name)),
    ) === true;
  // The module of the whole app lies above all the others.
  const decorated = new Set(words().filesWith(MODULE_DECORATORS.map((name) => `@${name}`)));
  const declared = files
    .filter((file) => decorated.has(file) && declaresModule(file))
    .map(folderOf)
    .filter((folder, _, all) => folder !== path && !all.every((other) => isWithin(other, folder)));
  return [...new Set([...grouped.flat(), ...declared])].sort();
}
