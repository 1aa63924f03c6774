import { isBuiltin } from "node:module";
import { type Codebase, isDeclarationFile, isFrameworkConfig } from "@x/codebase";
import { groupBy, memoize, reachableFrom } from "@x/core";
import { referencesCollector } from "../facts/references.js";
import { pathMatcher } from "../support/globs.js";
import { entriesOfPackage, namedOutsideCode } from "./entries.js";
import { createLocator, type Locator } from "./locator.js";
import { importsOfSkipped } from "./skipped.js";
import { typeUsesOf } from "./type-uses.js";

export interface Reach {
  /** Where the packages start. */
  entries: ReadonlySet<string>;
  /** Files whose exports all count as used: the entries, and whatever is loaded other than by a plain import. */
  roots: ReadonlySet<string>;
  /** The ids of the types that a wildcard in `exports` publishes without their files' values. */
  publishedTypes: readonly string[];
  /** What the product, its tools and its docs load. */
  live: ReadonlySet<string>;
  /** What tests load. */
  loadedByTests: ReadonlySet<string>;
  /** What they load other than by a plain import. */
  testRoots: ReadonlySet<string>;
  /** What tests use, barrels looked through. */
  tested: ReadonlySet<string>;
  /** What a file needs, by an import or in any other way. */
  needsOf(file: string): string[];
  /** Whether a new file at that path would be loaded for lying there: as a route, or by a glob. */
  wouldLoad(path: string): boolean;
  /** Packages whose entry points, or the imports of a file `unread`, are unknown. All their files count as roots. */
  unchecked: { path: string; reason: string; unread?: string; files: readonly string[] }[];
}

const PLATFORM_SUFFIX =
  /\.(web|native|ios|android|browser|node|windows|macos|prod|production|dev|development)(?=\.\w+$)/;
/** The globs of linters, type checkers and test runners cover files without using them. */
const ONLY_SCANS = /(lint|prettier|tailwind|postcss|jest|vitest|knip|lingui|i18n|babel|uno)[^/]*$/i;
/** When more than half of a package this large looks dead, a loader that we cannot see is the likelier cause. */
const DOUBT_FROM_FILES = 10;

/** In an excerpt of a repo every file counts as live, since its users may lie outside. */
export function findReach(codebase: Codebase, entryGlobs: readonly string[], isExcerpt = false): Reach {
  const { graph } = codebase;
  const locator = createLocator(codebase);
  const isConfigured = pathMatcher(entryGlobs);
  const isTest = (file: string): boolean => codebase.roleOf(file) === "test";
  const isSource = (file: string): boolean => codebase.roleOf(file) === "source" && !isDeclarationFile(file);
  const standIns = findStandIns(codebase.files);
  const skipped = new Map(
    codebase.files.filter((file) => !codebase.moduleOf(file)).map((file) => [file, importsOfSkipped(codebase, file)]),
  );
  const loadsOf = memoize((file: string) =>
    indirectLoads(codebase, locator, file).concat(standIns.get(file) ?? [], skipped.get(file) ?? []),
  );
  const next = memoize((file: string): string[] => {
    const { textGlobs = [] } = codebase.factsOf(referencesCollector, file) ?? {};
    const read = textGlobs.flatMap((glob) => locator.byGlob(file, glob));
    return graph.importsOf(file).concat(
      loadsOf(file),
      read,
      typeUsesOf(codebase, file).map(({ to }) => to),
    );
  });
  const configs = groupBy(codebase.snapshot.files.filter(isFrameworkConfig), codebase.packageOf);

  const packages = [...groupBy(codebase.files, codebase.packageOf)].map(([pkg, files]) => ({
    path: pkg?.path ?? ".",
    files: files.filter(isSource),
    ...entriesOfPackage(codebase, locator, pkg, files, configs.get(pkg) ?? []),
  }));
  const named = [...namedOutsideCode(codebase, locator), ...codebase.files.filter(isConfigured)];
  const starts = new Set([...packages.flatMap(({ main, loaded }) => [...main, ...loaded]), ...named]);
  const roots = new Set(starts);
  const typeRoots = codebase.packages
    .flatMap((pkg) => codebase.entriesOf(pkg))
    .flatMap(({ file, typesOnly }) => (typesOnly ? file : []));
  const typesOf = memoize((file: string) => typesExportedBy(codebase, file));
  const withTypes = typeRoots.filter((file) => typesOf(file).length > 0);
  for (const file of codebase.files) {
    const actsAlone = codebase.factsOf(referencesCollector, file)?.standsAlone || skipped.has(file);
    if (!isSource(file) || actsAlone) roots.add(file);
  }
  const liveFromRoots = (): Set<string> =>
    reachableFrom(
      [...roots, ...withTypes].filter((file) => !isTest(file) || starts.has(file)),
      next,
    );
  const tests = codebase.files.filter(isTest);
  const loadedByTests = reachableFrom(tests, next);

  let live = isExcerpt ? new Set(codebase.files) : liveFromRoots();
  const unchecked = packages.flatMap(({ path, files }) => {
    const unread = files.find((file) => skipped.has(file) && !skipped.get(file));
    if (unread && !isExcerpt) return { path, files, unread, reason: `the imports of ${unread} cannot be read` };
    const unreached = files.filter((file) => !live.has(file)).length;
    if (unreached > 0 && !files.some((file) => live.has(file)))
      return { path, files, reason: "no entry point was found" };
    const isDoubtful = unreached >= DOUBT_FROM_FILES && unreached * 2 > files.length;
    return isDoubtful
      ? { path, files, reason: `its entry points reach only ${files.length - unreached} of ${files.length} files` }
      : [];
  });
  for (const { files } of unchecked) for (const file of files) roots.add(file);
  if (unchecked.length > 0) live = liveFromRoots();
  for (const file of live) for (const loaded of loadsOf(file)) roots.add(loaded);

  return {
    entries: new Set(packages.flatMap(({ main }) => main)),
    roots,
    publishedTypes: withTypes.flatMap(typesOf),
    live,
    loadedByTests,
    testRoots: new Set([...loadedByTests].flatMap(loadsOf)),
    tested: reachableFrom(tests, graph.suppliersOf),
    needsOf: next,
    wouldLoad: (path) => locator.wouldFind(path) || packages.some(({ wouldLoad }) => wouldLoad(path)),
    unchecked,
  };
}

/** An import that names a file may get its namesake on another platform, or the JavaScript that is kept beside it. */
function findStandIns(files: readonly string[]): Map<string, string[]> {
  const runsInPlaceOf = (twin: string, file: string): boolean =>
    twin !== file && (PLATFORM_SUFFIX.test(twin) || (/\.[cm]?js$/.test(twin) && /\.[cm]?ts$/.test(file)));
  const standIns = new Map<string, string[]>();
  for (const twins of groupBy(files, (file) =>
    file.replace(PLATFORM_SUFFIX, "").replace(/(\.d)?\.\w+$/, ""),
  ).values()) {
    if (twins.length > 1)
      for (const file of twins)
        standIns.set(
          file,
          twins.filter((twin) => runsInPlaceOf(twin, file)),
        );
  }
  return standIns;
}

function typesExportedBy(codebase: Codebase, file: string): string[] {
  const ids: string[] = [];
  for (const name of codebase.exportsOf(file).names) {
    const symbol = codebase.symbolOf(file, name);
    if (symbol?.declaration?.kind === "type" || symbol?.declaration?.kind === "interface") ids.push(symbol.id);
  }
  return ids;
}

/** What a file loads through paths in strings, globs, and aliases that cannot be resolved. */
function indirectLoads(codebase: Codebase, locator: Locator, file: string): string[] {
  const { paths, globs } = codebase.factsOf(referencesCollector, file) ?? {};
  const role = codebase.roleOf(file);
  const found: string[][] = [];
  if (paths) {
    for (const path of paths) found.push(locator.byPath(file, path));
    if (role === "source") for (const path of paths) if (/\w$/.test(path)) found.push(locator.byFolder(file, path));
  }
  // A config that the product imports, for its theme say, has the role of source.
  const onlyScans = ONLY_SCANS.test(file) && (role !== "source" || /\.config\.\w+$/.test(file));
  if (globs && role !== "test" && !onlyScans) for (const glob of globs) found.push(locator.byGlob(file, glob));
  for (const { dependency, fact } of role === "source" ? codebase.graph.outsideOf(file) : []) {
    const isKnown = dependency !== undefined && (isDeclared(codebase, file, dependency) || isBuiltin(fact.specifier));
    if (!isKnown && !fact.specifier.startsWith(".")) found.push(locator.byTail(file, fact.specifier));
  }
  return found.length > 0 ? found.flat().filter((loaded) => loaded !== file) : [];
}

function isDeclared(codebase: Codebase, file: string, dependency: string): boolean {
  return (
    codebase.packageOf(file)?.dependencies[dependency] !== undefined ||
    codebase.packageOf("package.json")?.dependencies[dependency] !== undefined
  );
}
