import { setImmediate as nextTurn } from "node:timers/promises";
import { compareText, type Diagnostic, memoize, PoiseError, type RunControls } from "@x/core";
import { type FactCache, openFactCache } from "./cache/cache.js";
import { findHiddenMembers } from "./checker/members.js";
import { FactTable, type Guest } from "./facts/gather.js";
import { readBuildPaths } from "./frameworks/build-paths.js";
import { findRoutes } from "./frameworks/routes.js";
import { createJsonReader } from "./layout/json.js";
import { findPackages } from "./layout/packages.js";
import { createRoleFinder, type FileRole, markedRoleOf, matcherOf, type RoleOptions } from "./layout/roles.js";
import type { Codebase } from "./model.js";
import type { ModuleFacts } from "./module/facts.js";
import { nearest } from "./paths.js";
import { rememberResolutions } from "./resolve/remembered.js";
import { createResolver } from "./resolve/resolver.js";
import { createSymbolTable } from "./resolve/symbols.js";
import { codebaseSeenFrom } from "./seen-from.js";
import type { Snapshot } from "./snapshot/snapshot.js";
import type { Collector } from "./syntax/collector.js";
import { isCodeFile } from "./syntax/language.js";

export interface CodebaseOptions extends RoleOptions, RunControls {
  /**
   * @internal The collectors to run on a file beside the built-in one, or nothing to leave it unread. By default source files are
   * read. A file that a read one imports always gets its module facts.
   */
  collectorsFor?: (file: { path: string; role: FileRole }) => readonly Collector[] | undefined;
  /** @internal The caller saves it. By default nothing is kept. */
  cache?: FactCache;
  /** @internal A script that calls `serveCollectors` with the same collectors, so that other cores can share the parsing. */
  worker?: URL;
  /** @internal */
  guest?: Guest;
}

/** About as many as fit into Node's default heap, whose end would be a crash. */
const MOST_FILES = 150_000;

export async function readCodebase(snapshot: Snapshot, options: CodebaseOptions = {}): Promise<Codebase> {
  const { vantage } = snapshot;
  if (vantage) return codebaseSeenFrom(await readCodebase(vantage.repo, { ...options, vantage }), snapshot, vantage);
  const { collectorsFor = ({ role }) => (role === "source" ? [] : undefined), cache = openFactCache() } = options;
  options.signal?.throwIfAborted();
  options.onProgress?.({ phase: "Reading files" });
  const layoutDiagnostics: Diagnostic[] = [];
  const warn = (diagnostic: Diagnostic): void => void layoutDiagnostics.push(diagnostic);
  const readJson = createJsonReader(snapshot, warn);
  const roleByName = createRoleFinder(new Map(), options);
  const home = options.vantage?.folder;
  const packages = await findPackages(snapshot, readJson, (path) => roleByName(path) === "source", warn, home);
  const roleByPath = memoize(createRoleFinder(packages, options, await findRoutes(snapshot, packages, cache)));
  const files = snapshot.files.filter(isCodeFile);
  const buildPaths = await readBuildPaths(files, new FactTable(snapshot, cache, { signal: options.signal }));
  const { keep: keepResolutions, ...resolver } = rememberResolutions(
    { snapshot, packages, buildPaths, readJson, cache },
    (read) => createResolver(snapshot, packages, read, warn, buildPaths),
  );

  const facts = new FactTable(snapshot, cache, options);
  const moduleOf = (path: string): ModuleFacts | undefined => facts.moduleOf(path);
  const wanted = new Map(
    files.flatMap((path) => {
      const collectors = collectorsFor({ path, role: roleByPath(path) });
      return collectors ? [[path, collectors] as const] : [];
    }),
  );
  if (wanted.size > MOST_FILES) {
    const problem = `There are ${wanted.size} code files to read, over the limit of ${MOST_FILES}.`;
    const mend = "Name one folder of the repo at a time, and set `assess-coupling.folderOnly` in its poise.yaml.";
    throw new PoiseError("limit-exceeded", problem, mend);
  }
  const isNamedProduct = matcherOf(options.product, options.vantage);
  const hasHeader = (path: string): boolean => moduleOf(path)?.generated === true && !isNamedProduct(path);
  const imported = new Set<string>();
  const roleOf = (path: string): FileRole => {
    const role = imported.has(path) ? "source" : roleByPath(path);
    return role === "source" && hasHeader(path) ? "generated" : role;
  };
  const mayBeProduct = (path: string): boolean =>
    !imported.has(path) && !["source", "ignored"].includes(roleByPath(path)) && !markedRoleOf(path);

  const known = new Set(wanted.keys());
  for (let round = wanted; round.size > 0; ) {
    await facts.gather(round);
    // Lets git hand over what it has written meanwhile, and an abort be seen.
    await nextTurn();
    options.signal?.throwIfAborted();
    const next = new Map<string, readonly Collector[]>();
    for (const path of round.keys()) {
      const isProduct = roleOf(path) === "source";
      for (const { specifier } of moduleOf(path)?.imports ?? []) {
        const target = resolver.resolve(path, specifier);
        if (target.kind !== "file") continue;
        if (isProduct && mayBeProduct(target.file)) {
          imported.add(target.file);
          next.set(target.file, collectorsFor({ path: target.file, role: "source" }) ?? []);
        } else if (!known.has(target.file)) next.set(target.file, []);
        known.add(target.file);
      }
    }
    round = next;
  }

  // A file that turned out to be product code was read twice.
  const ofFiles = new Map(facts.diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values();
  const symbols = createSymbolTable(moduleOf, resolver);
  // Broken manifests are a staple of test fixtures.
  const relevant = layoutDiagnostics.filter(({ file = "" }) => ["source", "config"].includes(roleByPath(file)));
  // A broken config is noticed while resolving, and must be told of on every run.
  if (relevant.length === 0) keepResolutions();
  return {
    snapshot,
    diagnostics: [...snapshot.diagnostics, ...relevant, ...ofFiles].sort((a, b) =>
      compareText(a.file ?? "", b.file ?? ""),
    ),
    packages: [...packages.values()],
    files,
    sourceFiles: files.filter((path) => roleOf(path) === "source"),
    roleOf,
    isMarked: (path) => hasHeader(path) || markedRoleOf(path) !== undefined,
    packageOf: (path) => nearest(packages, path),
    moduleOf,
    factsOf: (collector, path) => facts.get(collector, path),
    findHiddenMembers: (questions) =>
      findHiddenMembers(snapshot, { moduleOf, ...resolver, ...symbols }, cache, questions),
    ...resolver,
    ...symbols,
  };
}
