import { rememberResult } from "@x/codebase";
import { maskResult, PoiseError, parseOptions } from "@x/core";
import { assess } from "./assess.js";
import { readCoverage } from "./input/coverage.js";
import { readFallow, runFallow } from "./input/fallow.js";
import { readText } from "./input/files.js";
import { readIssues } from "./input/issues.js";
import { loadProject, openSource, SOURCES } from "./input/load.js";
import { probeRequirements, unverified } from "./input/probe.js";
import type { DiscoveryResult } from "./model/result.js";
import { type DiscoveryOptions, discoveryOptionsSchema } from "./options.js";

/** Finds what a package should improve next, and plans it as a phase of at most nine steps. It writes only to the cache. */
export async function discoverImprovements(options: DiscoveryOptions = {}): Promise<DiscoveryResult> {
  const { repo, ...rest } = options;
  const { dir, snapshot, cache, signal, onProgress, ...settings } = parseOptions(discoveryOptionsSchema, rest);
  if (snapshot && settings.fallow === true) {
    throw new PoiseError("invalid-option", "fallow cannot run on a snapshot.", "Give the path of its saved JSON.");
  }
  // A bad input file should fail before the slow part.
  const issues = typeof settings.issues === "string" ? readIssues(settings.issues) : settings.issues;
  const coverage = settings.coverage === undefined ? undefined : await readCoverage(settings.coverage);
  const previous =
    settings.previous === undefined
      ? undefined
      : { file: settings.previous, text: readText(settings.previous, "the previous roadmap") };
  let fallow = typeof settings.fallow === "string" ? readFallow(settings.fallow) : undefined;

  signal?.throwIfAborted();
  const source = openSource(dir, cache, snapshot, repo);
  const { store, save } = source.repo;
  const given = { dir, settings, tip: source.tip, issues, coverage, previous };
  return rememberResult(store.madeBy(...SOURCES), { snapshot: source.snapshot, given }, async (doNotKeep) => {
    const loaded = await loadProject(source, { settings, coverage, previous, signal, onProgress });
    const { codebase, scope } = loaded.project;
    if (settings.fallow) doNotKeep();
    if (settings.fallow === true) {
      onProgress?.({ phase: "Running fallow" });
      const workspace = codebase.packages.find(({ path, membership }) => path === scope && membership === "workspace");
      fallow = runFallow(dir, workspace?.name);
    }

    signal?.throwIfAborted();
    onProgress?.({ phase: "Planning" });
    const result = await assess(loaded.project, {
      architecture: loaded.architecture,
      issues,
      fallow,
      async probe(requirements) {
        // It reads what is installed, which no snapshot holds.
        if (snapshot) return requirements.map(unverified);
        if (requirements.length > 0) doNotKeep();
        return probeRequirements(dir, requirements, ({ from, module }) => {
          const target = codebase.resolve(from, module);
          return target.kind === "file" ? target.file : undefined;
        });
      },
    });
    return maskResult({ ...result, diagnostics: [...loaded.diagnostics, ...result.diagnostics] }, [source.snapshot]);
  }).finally(save);
}
