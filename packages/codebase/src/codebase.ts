import { setImmediate as nextTurn } from "node:timers/promises";
import { compareText, type Diagnostic, memoize, PoiseError, type RunControls } from "@x/core";
import { type FactCache, openFactCache } from "./cache/cache.js";
import { findHiddenMembers, type HiddenMember, type MemberQuestion } from "./checker/members.js";
import { FactTable } from "./facts/gather.js";
import { createJsonReader } from "./layout/json.js";
import { findPackages, type Package } from "./layout/packages.js";
import { createRoleFinder, type FileRole, type RoleOptions } from "./layout/roles.js";
import type { ModuleFacts } from "./module/facts.js";
import { nearest } from "./paths.js";
import { createResolver, type Resolver } from "./resolve/resolver.js";
import { createSymbolTable, type SymbolTable } from "./resolve/symbols.js";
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
}

/** A snapshot, parsed and linked. */
export interface Codebase extends Resolver, SymbolTable {
  readonly snapshot: Snapshot;
  readonly diagnostics: readonly Diagnostic[];
  /** @internal */
  readonly packages: readonly Package[];
  /** Every code file, read or not, sorted. */
  readonly files: readonly string[];
  /** The ones whose role is `source`. */
  readonly sourceFiles: readonly string[];
  roleOf(path: string): FileRole;
  /** @internal */
  packageOf(path: string): Package | undefined;
  /** @internal */
  moduleOf(path: string): ModuleFacts | undefined;
  /** @internal */
  factsOf<Facts>(collector: Collector<Facts>, path: string): Facts | undefined;
  /** @internal Asks the type checker whose members these are. */
  findHiddenMembers(questions: readonly MemberQuestion[]): Promise<(HiddenMember | undefined)[]>;
}

/** About as many as fit into Node's default heap, whose end would be a crash. */
const MOST_FILES = 150_000;

export async function readCodebase(snapshot: Snapshot, options: CodebaseOptions = {}): Promise<Codebase> {
  const { collectorsFor = ({ role }) => (role === "source" ? [] : undefined), cache = openFactCache() } = options;
  options.signal?.throwIfAborted();
  options.onProgress?.({ phase: "Reading files" });
  const layoutDiagnostics: Diagnostic[] = [];
  const warn = (diagnostic: Diagnostic): void => void layoutDiagnostics.push(diagnostic);
  const readJson = createJsonReader(snapshot, warn);
  const roleByName = createRoleFinder(new Map(), options);
  const packages = await findPackages(snapshot, readJson, (path) => roleByName(path) === "source", warn);
  const roleByPath = memoize(createRoleFinder(packages, options));
  const resolver = createResolver(snapshot, packages, readJson);

  const files = snapshot.files.filter(isCodeFile);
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
    throw new PoiseError("limit-exceeded", problem, "Name one folder of the repo at a time, instead of its root.");
  }
  const known = new Set(wanted.keys());
  for (let round = wanted; round.size > 0; ) {
    await facts.gather(round);
    // Lets git hand over what it has written meanwhile, and an abort be seen.
    await nextTurn();
    options.signal?.throwIfAborted();
    const next = new Map<string, readonly Collector[]>();
    for (const path of round.keys()) {
      for (const { specifier } of moduleOf(path)?.imports ?? []) {
        const target = resolver.resolve(path, specifier);
        if (target.kind !== "file" || known.has(target.file)) continue;
        known.add(target.file);
        next.set(target.file, []);
      }
    }
    round = next;
  }

  const roleOf = (path: string): FileRole =>
    roleByPath(path) === "source" && moduleOf(path)?.generated ? "generated" : roleByPath(path);
  const symbols = createSymbolTable(moduleOf, resolver);
  // Broken manifests are a staple of test fixtures.
  const relevant = layoutDiagnostics.filter(({ file = "" }) => ["source", "config"].includes(roleByPath(file)));
  return {
    snapshot,
    diagnostics: [...snapshot.diagnostics, ...relevant, ...facts.diagnostics].sort((a, b) =>
      compareText(a.file ?? "", b.file ?? ""),
    ),
    packages: [...packages.values()],
    files,
    sourceFiles: files.filter((path) => roleOf(path) === "source"),
    roleOf,
    packageOf: (path) => nearest(packages, path),
    moduleOf,
    factsOf: (collector, path) => facts.get(collector, path),
    findHiddenMembers: (questions) =>
      findHiddenMembers(snapshot, { moduleOf, ...resolver, ...symbols }, cache, questions),
    ...resolver,
    ...symbols,
  };
}
