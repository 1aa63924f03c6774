import { type Codebase, folderOf, joinPath, nameOf, pathBelow, pathsBelow } from "@x/codebase";
import { groupBy, isTameGlob, memoize } from "@x/core";
import picomatch from "picomatch";
import { packagePathOf } from "./project.js";

/** Finds the code files that a path or a glob in some file may mean. In doubt it names a file, so that none looks dead. */
export interface Locator {
  byPath(from: string, path: string): string[];
  byGlob(from: string, glob: string): string[];
  /** The files directly in a folder that has no index: whoever names it lists it. */
  byFolder(from: string, path: string): string[];
  /** For an alias that only a bundler's config defines. */
  byTail(from: string, specifier: string): string[];
}

const EXTENSION = /\.([cm]?[jt]sx?|vue|svelte)$/;
/** A glob may name the built files, so its extensions say nothing of the source's. */
const ANY_EXTENSION = /(\.[cm]?[jt]sx?|\.\[[jt]+\]s\S*|\.?[@+]?[{(][\w.,|]+[})])$/;
const PLACEHOLDER = /^(<rootDir>|\$\{?\w+\}?|\{\w+\}|\.)?\/+/;

export function createLocator(codebase: Codebase): Locator {
  const withoutExtension = (file: string): string => file.replace(EXTENSION, "").replace(/\/index$/, "");
  const filesBelow = memoize((folder: string) => pathsBelow(codebase.files, folder));
  const byLastPartIn = memoize((home: string) => groupBy(filesBelow(home), (file) => nameOf(withoutExtension(file))));
  const homeOf = (file: string): string => packagePathOf({ codebase }, file);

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
  // The folder is kept out of the pattern: its name may hold brackets, as routes do.
  const matchingIn = memoize((folder: string) =>
    memoize((pattern: string): string[] => {
      const matches = picomatch(pattern.replace(ANY_EXTENSION, ".*"), { dot: true });
      return filesBelow(folder).filter(
        (file) => matches(pathBelow(file, folder)) || matches(pathBelow(withoutExtension(file), folder)),
      );
    }),
  );
  const matching = (from: string, glob: string): string[] => {
    const { base, glob: pattern } = picomatch.scan(glob);
    return pattern && isTameGlob(pattern) ? matchingIn(joinPath(from, base))(pattern) : [];
  };

  return {
    byPath(from, written) {
      const path = written.replace(PLACEHOLDER, "");
      for (const folder of new Set([folderOf(from), homeOf(from), "."])) {
        const found = fileAt(folder, path);
        if (found.length > 0) return found;
      }
      if (!EXTENSION.test(path)) return [];
      const tail = path.replace(/^(\.\.\/|(dist|build|out|lib|[@~])\/)+/, "");
      return /^index\.\w+$/.test(tail) ? [] : endingIn(from, tail);
    },
    byFolder(from, path) {
      const folders = [folderOf(from), homeOf(from)].map((base) => joinPath(base, path));
      const listed = folders.filter(
        (folder) =>
          folder !== homeOf(from) && !/^(src|lib|app)$/.test(nameOf(folder)) && fileAt(".", folder).length === 0,
      );
      return listed.flatMap(filesIn);
    },
    byGlob(from, written) {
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
      return places.map(([folder, pattern]) => matching(folder, pattern)).find(({ length }) => length > 0) ?? [];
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
