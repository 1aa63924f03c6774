import {
  type Component,
  folderOf,
  groupsModules,
  type Import,
  isCodeFile,
  isWithin,
  joinPath,
  leavesRoot,
  nameOf,
  pathBelow,
  pathsBelow,
} from "@x/codebase";
import { compareText, groupBy } from "@x/core";
import type { Survey } from "../context/survey.js";
import { deployableOf } from "../dimensions/runtime.js";
import { layoutOf } from "./layout.js";
import { findSides } from "./sides.js";
import { foldersAround, type Tree } from "./tree.js";

export interface ProposedRule {
  mayImport?: string[];
  public?: string[];
}

/** The rules that a repo keeps today. */
export interface ProposedRules {
  /** By folder, or by a glob for the members of a group. */
  byKey: Map<string, ProposedRule>;
  hasBrowserCode: boolean;
}

/** A longer list is no boundary that anyone meant. */
const MOST_PUBLIC_FILES = 5;
/** Without an index or a manifest, it takes this many importers for each file to show that they keep to those. */
const IMPORTERS_PER_FILE = 3;
const PLAIN_PATH = /^[\w./@-]+$/;

export function rulesKeptBy(survey: Survey): ProposedRules {
  const { codebase } = survey;
  const { components, modules, tree } = layoutOf(survey);
  const { sourceFiles, graph } = codebase;
  const own = components.filter(({ kind, path }) => kind !== "root" && path !== "." && !leavesRoot(path));
  const componentAt = new Map(own.map((component) => [component.path, component]));
  const folders = [
    ...componentAt.keys(),
    ...modules()
      .map(({ path }) => path)
      .filter((path) => !leavesRoot(path)),
  ];
  const all = [...sourceFiles.flatMap(graph.edgesOf), ...sourceFiles.flatMap(graph.assetsOf)];
  const leaving = crossingsBy(all, "file", "target");
  const entering = crossingsBy(
    all.filter(({ isMissing }) => !isMissing),
    "target",
    "file",
  );
  const byKey = new Map<string, ProposedRule>();
  const propose = (key: string, rule: ProposedRule): void => void byKey.set(key, { ...byKey.get(key), ...rule });

  // Features come and go and may use each other, so they share one rule. A package has its own.
  const keyOf = (path: string): string => {
    const parent = folderOf(path);
    const isMember = groupsModules(parent) && componentAt.get(path)?.kind !== "package" && PLAIN_PATH.test(parent);
    return isMember && !/^(apps|packages|libs)$/.test(nameOf(parent)) ? `${parent}/*` : path;
  };
  for (const [key, members] of groupBy(folders, keyOf)) {
    const isGroup = !members.includes(key);
    if (!isGroup && !componentAt.has(key)) continue;
    const inside = isGroup ? [...leaving.keys()].filter((path) => folderOf(path) === folderOf(key)) : members;
    const allowed = new Set(
      inside
        .flatMap((path) => leaving.get(path) ?? [])
        .map((crossing) =>
          isGroup && isWithin(crossing.target, folderOf(key)) ? key : branchOf(crossing, tree, survey),
        ),
    );
    const forbidsSomething = isGroup || own.some(({ path }) => path !== key && !allowed.has(path));
    if (forbidsSomething) propose(key, { mayImport: [...allowed].sort(compareText) });
  }
  for (const path of folders) {
    const files = publicFilesOf(survey, path, entering.get(path) ?? [], componentAt.get(path));
    if (files) propose(path, { public: files.map((file) => pathBelow(file, path)).sort(compareText) });
  }
  return { byKey, hasBrowserCode: sourceFiles.some(findSides(survey).isBrowserFile) };
}

/** The imports that cross each folder's border, by the folders around their `inner` end. */
function crossingsBy(
  imports: readonly Import[],
  inner: "file" | "target",
  outer: "file" | "target",
): Map<string, Import[]> {
  const crossings = imports.flatMap((crossing) =>
    foldersAround(crossing[inner])
      .filter((folder) => !isWithin(crossing[outer], folder))
      .map((folder) => ({ folder, crossing })),
  );
  return new Map(
    [...groupBy(crossings, ({ folder }) => folder)].map(([folder, all]) => [
      folder,
      all.map(({ crossing }) => crossing),
    ]),
  );
}

/** Within a component, the largest folder that will do. One loose file stands for all that lie beside it. */
function branchOf({ file, target }: Import, tree: Tree, { componentOf }: Survey): string {
  const [, nearest = target] = tree.apart(file, target) ?? [];
  const isInside = componentOf(file) === componentOf(target);
  const branch = (isInside && foldersAround(target).find((folder) => !isWithin(file, folder))) || nearest;
  return branch === target && PLAIN_PATH.test(target) ? joinPath(folderOf(target), "*.*") : branch;
}

function publicFilesOf(
  survey: Survey,
  path: string,
  incoming: readonly Import[],
  component: Component | undefined,
): string[] | undefined {
  const { codebase } = survey;
  const used = [...new Set(incoming.map(({ target }) => target))];
  const isProgram =
    component &&
    (deployableOf(codebase, component) === path ||
      (component.kind === "folder" && survey.runtimeOf(component) === "browser" && folderOf(path) === "."));
  if (used.length === 0 && isProgram) return [];

  const files = pathsBelow(codebase.sourceFiles, path);
  const entries =
    component?.kind === "package"
      ? survey.surfaceOf(component).entries.map(({ file }) => file)
      : files.filter((file) => /^(src\/)?index\.\w+$/.test(pathBelow(file, path)));
  // An index cannot pass a stylesheet on.
  const assets = entries.length > 0 ? used.filter((file) => !isCodeFile(file)) : [];
  const doors = [...new Set([...entries, ...assets])].filter((file) => isWithin(file, path));
  const isKept = used.every((file) => doors.includes(file)) && (used.length > 0 || component?.kind === "package");
  if (isKept && doors.length > 0) return doors.length <= MOST_PUBLIC_FILES ? doors : undefined;

  const importers = new Set(incoming.map(({ file }) => file)).size;
  const isHabit = used.length > 0 && importers >= used.length * IMPORTERS_PER_FILE && used.length * 3 <= files.length;
  return isHabit && used.length <= MOST_PUBLIC_FILES ? used : undefined;
}
