import { memoize } from "@x/core";
import { asObject, asStrings, type JsonObject } from "../layout/json.js";
import type { Package } from "../layout/packages.js";
import { joinPath, pathsBelow } from "../paths.js";
import { isCodeFile } from "../syntax/language.js";
import { sourceCandidates } from "./build-output.js";
import { bestMatch, fillStar, matchStar, type Target, targetsOf } from "./patterns.js";
import type { Tsconfigs } from "./tsconfig.js";

/** A source file that a package publishes. */
export interface Entry {
  file: string;
  /** As `exports` writes it: "." or "./name". */
  subpath: string;
  /** It is published through a wildcard. */
  wildcard?: true;
  /** The wildcard publishes its types but not its values. */
  typesOnly?: true;
}

export interface PackageEntries {
  /** The source behind a path in the package, which may lie in build output that does not exist. */
  sourceOf(pkg: Package, path: string): string | undefined;
  /** The source behind a subpath that the manifest publishes. */
  published(pkg: Package, subpath: string): string | undefined;
  entriesOf(pkg: Package): Entry[];
}

const MAIN_FIELDS = ["source", "module", "main", "types", "typings", "browser", "svelte"];

export function createPackageEntries(
  files: readonly string[],
  probe: (path: string) => string | undefined,
  tsconfigs: Tsconfigs,
): PackageEntries {
  const firstFile = (paths: Iterable<string>): string | undefined => {
    for (const path of paths) {
      const file = probe(path);
      if (file) return file;
    }
    return undefined;
  };
  const sourceOf = (pkg: Package, path: string): string | undefined =>
    firstFile(sourceCandidates(pkg, path, tsconfigs));

  const mainFiles = memoize((pkg: Package): string[] => {
    const declared = subpathMap(pkg)
      ? targetsOf(subpathMap(pkg)?.["."]).map(({ path }) => path)
      : MAIN_FIELDS.flatMap((field) => asStrings(pkg.manifest[field]));
    const traced = declared.flatMap((path) => sourceOf(pkg, joinPath(pkg.path, path)) ?? []);
    if (traced.length > 0 || (subpathMap(pkg) && declared.length === 0)) return [...new Set(traced)];
    const usual = ["index", "src/index", "lib/index", ...(declared.length > 0 ? ["src/main"] : [])];
    return asStrings(firstFile(usual.map((path) => joinPath(pkg.path, path))));
  });

  const findPublished = (pkg: Package, subpath: string): string | undefined => {
    if (subpath === ".") return mainFiles(pkg)[0];
    const map = subpathMap(pkg) ?? {};
    const match = bestMatch(Object.keys(map), subpath);
    if (!match) return undefined;
    // A wildcard may send every subpath to one bundle; the target with a star in it says which file is meant.
    const targets = targetsOf(map[match.key]).sort(
      (a, b) => Number(b.path.includes("*")) - Number(a.path.includes("*")),
    );
    const paths = targets.map(({ path }) => joinPath(pkg.path, fillStar(path, match.star)));
    const namesake = targets.length > 0 && !match.key.includes("*") ? [joinPath(pkg.path, "src", subpath)] : [];
    for (const path of paths) {
      const file = sourceOf(pkg, path);
      if (file) return file;
    }
    return firstFile(namesake);
  };
  const publishedBy = memoize((pkg: Package) => memoize((subpath: string) => findPublished(pkg, subpath)));
  const published = (pkg: Package, subpath: string): string | undefined => publishedBy(pkg)(subpath);

  const wildcardEntries = (pkg: Package, key: string, targets: readonly Target[], own: readonly string[]): Entry[] => {
    const starred = targets.filter(({ path }) => path.includes("*"));
    const typesOnly = starred.every(({ types }) => types) || undefined;
    const starsOf = (pattern: string, file: string): string[] =>
      [file.replace(/(\.d)?\.\w+$/, ""), file]
        .map((form) => matchStar(pattern, form))
        .filter((star) => star !== undefined);
    // The later candidates are ever looser guesses, which would publish the whole package.
    const patterns = starred.flatMap(({ path }) => {
      for (const pattern of sourceCandidates(pkg, joinPath(pkg.path, path), tsconfigs)) {
        const prefix = pattern.split("*")[0] ?? "";
        if (own.some((file) => file.startsWith(prefix) && starsOf(pattern, file).length > 0)) return pattern;
      }
      return [];
    });
    return own.flatMap((file) => {
      const stars = patterns.flatMap((pattern) => starsOf(pattern, file));
      // Resolving the subpath again honours the more specific keys, which may hide the file.
      const subpath = stars.map((star) => fillStar(key, star)).find((candidate) => published(pkg, candidate) === file);
      return subpath ? { file, subpath, wildcard: true, typesOnly } : [];
    });
  };

  const entriesOf = memoize((pkg: Package): Entry[] => {
    const entries: Entry[] = mainFiles(pkg).map((file) => ({ file, subpath: "." }));
    let own: string[] | undefined;
    for (const [subpath, value] of Object.entries(subpathMap(pkg) ?? {})) {
      if (subpath === ".") continue;
      const targets = targetsOf(value);
      if (subpath.includes("*")) {
        own ??= pathsBelow(files, pkg.path).filter(isCodeFile);
        entries.push(...wildcardEntries(pkg, subpath, targets, own));
      } else {
        const traced = [published(pkg, subpath), ...targets.map(({ path }) => sourceOf(pkg, joinPath(pkg.path, path)))];
        entries.push(...asStrings([...new Set(traced)]).map((file) => ({ file, subpath })));
      }
    }
    return entries.filter(({ file }) => isCodeFile(file));
  });

  return { sourceOf, published, entriesOf };
}

/** `exports` in its long form. */
function subpathMap({ manifest: { exports } }: Package): JsonObject | undefined {
  if (exports === undefined || exports === null) return undefined;
  return Object.keys(asObject(exports)).some((key) => key.startsWith(".")) ? asObject(exports) : { ".": exports };
}
