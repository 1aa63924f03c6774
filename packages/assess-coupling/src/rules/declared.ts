import { type Codebase, joinPath, leavesRoot, pathBelow, pathsBelow } from "@x/codebase";
import { isSafeGlob, memoize, nearestWord, PoiseError } from "@x/core";
import picomatch from "picomatch";
import { byExactness, normalFolder } from "../context/declarations.js";
import type { Settings } from "../options.js";
import { foldersAround } from "./tree.js";

/** A list of the config, with the key that it stands under. */
export interface Allowance {
  key: string;
  entries: readonly string[];
  allows(file: string): boolean;
}

/** By the folder that each rule is about. */
export interface DeclaredRules {
  mayImport: Map<string, Allowance>;
  public: Map<string, Allowance>;
}

/** A name that looks like a glob, such as `[id]` or `(shop)`, matches itself too. */
const matcherOf = (glob: string): ((path: string) => boolean) => {
  const matches = picomatch(glob, { dot: true });
  return (path) => path === glob || matches(path);
};

const withFolders = (files: readonly string[]): string[] => [...new Set([...files.flatMap(foldersAround), ...files])];

/** Finds the folders and files that the config's rules name, and refuses a rule that names none. */
export function readRules(codebase: Codebase, settings: Settings): DeclaredRules {
  const rules: DeclaredRules = { mayImport: new Map(), public: new Map() };
  const entries = Object.entries(settings.components ?? {}).filter(([, entry]) => entry?.mayImport || entry?.public);
  if (entries.length === 0) return rules;

  const folders = [...new Set(codebase.sourceFiles.flatMap(foldersAround))];
  const paths = withFolders(codebase.snapshot.files);
  const refuse = (path: PropertyKey[], problem: string, mend: string): never => {
    const place = settings.origin?.placeOf(["components", ...path]);
    throw new PoiseError("invalid-config", place ? `${place}: ${problem}` : problem, mend);
  };
  const compile = (written: string, path: PropertyKey[]): ((path: string) => boolean) => {
    const glob = normalFolder(written);
    if (glob.startsWith("!"))
      refuse(path, `"${written}" is negated, and a rule lists only what it allows.`, "Name the others instead.");
    if (!isSafeGlob(glob)) refuse(path, "This glob is too long, or has too many wildcards.", "Simplify it.");
    return matcherOf(glob);
  };
  const suggest = (written: string, candidates: readonly string[], otherwise: string): string => {
    const nearest =
      codebase.packages.find(({ name }) => name === written)?.path ?? nearestPath(normalFolder(written), candidates);
    return nearest ? `Did you mean "${nearest}"?` : otherwise;
  };
  // The diagnostic `folder-only` says that nothing up there was judged.
  const isOutOfSight = (written: string): boolean => settings.folderOnly === true && leavesRoot(normalFolder(written));

  for (const [key, entry] of entries.sort(byExactness)) {
    if (isOutOfSight(key)) continue;
    const matchesKey = compile(key, [key]);
    const own = folders.filter(matchesKey);
    if (own.length === 0) {
      const mend = paths.some(matchesKey)
        ? "Name a folder, and list it under `include` if its files are set aside."
        : suggest(key, folders, "Name a folder, from that of the config.");
      refuse([key], `The rule for "${key}" names no folder with source files.`, mend);
    }
    const readList = (list: "mayImport" | "public", known: readonly string[]): ((path: string) => boolean) => {
      const matchers = (entry?.[list] ?? []).map((written, index) => {
        const matches = compile(written, [key, list, index]);
        if (known.some(matches) || isOutOfSight(written)) return matches;
        const start = list === "public" ? `from "${key}"` : "of this repo, from the config's folder";
        const mend = suggest(written, known, `Name a folder or a file ${start}.`);
        return refuse([key, list, index], `"${written}" in ${list} of "${key}" matches no file.`, mend);
      });
      return memoize((file: string) => [file, ...foldersAround(file)].some((path) => matchers.some((is) => is(path))));
    };

    if (entry?.mayImport) {
      const allowance = { key, entries: entry.mayImport, allows: readList("mayImport", paths) };
      for (const folder of own) rules.mayImport.set(folder, allowance);
    }
    if (entry?.public) {
      const inside = own.flatMap((folder) =>
        pathsBelow(codebase.snapshot.files, folder).map((file) => pathBelow(file, folder)),
      );
      const isPublic = readList("public", withFolders(inside));
      for (const folder of own)
        rules.public.set(folder, { key, entries: entry.public, allows: (file) => isPublic(pathBelow(file, folder)) });
    }
  }
  return rules;
}

/** Of a glob, only the part before its first wildcard can be corrected. */
function nearestPath(written: string, candidates: readonly string[]): string | undefined {
  const { base, glob } = picomatch.scan(written);
  if (!base || candidates.includes(base)) return undefined;
  const nearest = candidates.find((path) => path.endsWith(`/${base}`)) ?? nearestWord(base, candidates);
  return nearest && (glob ? joinPath(nearest, glob) : nearest);
}
