import {
  type Codebase,
  folderOf,
  isCodeFile,
  isWithin,
  joinPath,
  nameOf,
  pathBelow,
  pathsBelow,
  SCRIPT_EXTENSION,
  withoutCodeExtension,
} from "@x/codebase";
import { groupBy, isSafeGlob, memoize } from "@x/core";
import picomatch from "picomatch";

/** Finds the code files that a path or a glob in some file may mean. In doubt it names a file, so that none looks dead. */
export interface Locator {
  byPath(from: string, path: string): string[];
  byGlob(from: string, glob: string): string[];
  /** The files directly in a folder that has no index: whoever names it lists it. */
  byFolder(from: string, path: string): string[];
  /** For an alias whose definition cannot be read. */
  byTail(from: string, specifier: string): string[];
  /** Whether a glob or folder that has found files so far would find a new one at `path` too. */
  wouldFind(path: string): boolean;
}

/** A glob may name the built files, so its extensions say nothing of the source's. */
const ANY_EXTENSION = new RegExp(String.raw`(${SCRIPT_EXTENSION}|\.\[[jt]+\]s\S*|\.?[@+]?[{(][\w.,|]+[})])$`);
const ALIAS = /^[@~#$]/;
const PLACEHOLDER = /^(<rootDir>|\$\{?\w+\}?|\{\w+\}|\.)?\/+/;

export function createLocator(codebase: Codebase): Locator {
  const withoutExtension = (file: string): string => withoutCodeExtension(file).replace(/\/index$/, "");
  const filesBelow = memoize((folder: string) => pathsBelow(codebase.files, folder));
  const byLastPartIn = memoize((home: string) => groupBy(filesBelow(home), (file) => nameOf(withoutExtension(file))));
  const homeOf = (file: string): string => codebase.packageOf(file)?.path ?? ".";

  const endingInHome = memoize((home: string) =>
    memoize((wanted: string): string[] => {
      const namesakes = byLastPartIn(home).get(nameOf(wanted)) ?? [];
      return namesakes.filter((file) => `/${withoutExtension(file)}`.endsWith(`/${wanted}`));
    }),
  );
  const endingIn = (from: string, tail: string): string[] => endingInHome(homeOf(from))(withoutExtension(tail));
  const filesIn = memoize((folder: string) => filesBelow(folder).filter((file) => folderOf(file) === folder));
  const fileAt = (folder: string, path: string): string[] => {
    const target = codebase.resolve(joinPath(folder, "-"), `./${path}`);
    return target.kind === "file" ? [target.file] : [];
  };
  const searches: ((path: string) => boolean)[] = [];
  const listedFolders = new Set<string>();
  const matcherOf = memoize((pattern: string) => {
    const matches = picomatch(pattern.replace(ANY_EXTENSION, ".*"), { dot: true });
    return (path: string): boolean => matches(path) || matches(withoutExtension(path));
  });
  // The folder is kept out of the pattern: its name may hold brackets, as routes do.
  const matchingIn = memoize((folder: string) =>
    memoize((pattern: string): string[] => {
      return filesBelow(folder).filter((file) => matcherOf(pattern)(pathBelow(file, folder)));
    }),
  );
  const search = (from: string, folder: string, pattern: string): string[] => {
    const home = homeOf(from);
    // A computed path that starts above the package says nothing about any one file.
    if (pattern === "**" && folder !== home && isWithin(home, folder)) return [];
    const found = matchingIn(folder)(pattern);
    // The globs of a build or a linter take in the source, and make nothing of a file.
    const takesAll = /^\*\*(\/\*[^/]*)?$/.test(pattern) && (nameOf(folder) === "src" || folder === home);
    if (found.length > 0 && !takesAll && codebase.roleOf(from) === "source")
      searches.push((path) => isWithin(path, folder) && matcherOf(pattern)(pathBelow(path, folder)));
    return found;
  };
  const matching = (from: string, start: string, glob: string): string[] => {
    const { base, glob: pattern } = picomatch.scan(glob);
    return pattern && isSafeGlob(pattern) ? search(from, joinPath(start, base), pattern) : [];
  };
  /** The alias stands for the folder in which it leads to a file that fits. */
  const behindAlias = (from: string, glob: string): string[] => {
    const { base, glob: pattern } = picomatch.scan(glob);
    if (!ALIAS.test(base) || !pattern || !isSafeGlob(pattern)) return [];
    const tried = new Set<string>();
    for (const file of codebase.files) {
      for (let folder = folderOf(file); folder !== "."; folder = folderOf(folder)) {
        const below = pathBelow(file, folder);
        if (tried.has(folder) || !matcherOf(pattern)(below)) continue;
        tried.add(folder);
        const target = codebase.resolve(from, `${base}/${below}`);
        if (target.kind === "file" && target.file === file) return search(from, folder, pattern);
      }
    }
    return [];
  };

  return {
    byPath(from, written) {
      const path = written.replace(PLACEHOLDER, "");
      for (const folder of new Set([folderOf(from), homeOf(from), "."])) {
        const found = fileAt(folder, path);
        if (found.length > 0) return found;
      }
      if (!isCodeFile(path)) return [];
      const tail = path.replace(/^(\.\.\/|(dist|build|out|lib|[@~])\/)+/, "");
      return /^index\.\w+$/.test(tail) ? [] : endingIn(from, tail);
    },
    byFolder(from, path) {
      const folders = [folderOf(from), homeOf(from)].map((base) => joinPath(base, path));
      const listed = folders.filter(
        (folder) =>
          folder !== homeOf(from) && !/^(src|lib|app)$/.test(nameOf(folder)) && fileAt(".", folder).length === 0,
      );
      for (const folder of listed) listedFolders.add(folder);
      return listed.flatMap(filesIn);
    },
    wouldFind: (path) => listedFolders.has(folderOf(path)) || searches.some((fits) => fits(path)),
    byGlob(from, written) {
      const aliased = behindAlias(from, written);
      if (aliased.length > 0) return aliased;
      const glob = written
        .replace(/^\*\//, "./")
        .replace(PLACEHOLDER, "")
        .replace(/^[@~]\//, "");
      if (glob.startsWith("!")) return [];
      const home = homeOf(from);
      const isRelative = /^\.\.?\//.test(written);
      // A pattern that fits any file says nothing about one.
      if (!isRelative && /^((src|lib|app|dist|packages)\/|[*/])*(\.[^.]+|\.?\{.*\})?$/.test(glob)) return [];
      const inSource = glob.replace(/^(dist|build)\/(src\/)?/, "");
      const places = [
        [folderOf(from), glob],
        [home, glob],
        [joinPath(home, "src"), inSource],
      ] as const;
      // One at a time: each search that finds files is taken for a loader.
      for (const [folder, pattern] of places) {
        const found = matching(from, folder, pattern);
        if (found.length > 0) return found;
      }
      return [];
    },
    byTail(from, specifier) {
      const bare = specifier
        .replace(/\?.*$/, "")
        .replace(/^.*!/, "")
        .replace(/^[@~#$]+\/?/, "");
      const whole = endingIn(from, bare);
      return whole.length > 0 || !bare.includes("/") ? whole : endingIn(from, bare.slice(bare.indexOf("/") + 1));
    },
  };
}
