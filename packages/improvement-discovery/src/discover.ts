import { parseOptions } from "@x/core";
import { assess } from "./assess.js";
import { readCoverage } from "./input/coverage.js";
import { readFallow, runFallow } from "./input/fallow.js";
import { readText } from "./input/files.js";
import { readIssues } from "./input/issues.js";
import { loadProject } from "./input/load.js";
import { probeRequirements } from "./input/probe.js";
import type { DiscoveryResult } from "./model/result.js";
import { type DiscoveryOptions, discoveryOptionsSchema } from "./options.js";

/** Finds what a package should improve next, and plans it as a phase of at most nine steps. It writes only to the cache. */
export async function discoverImprovements(options: DiscoveryOptions = {}): Promise<DiscoveryResult> {
  const { dir, cache, signal, onProgress, ...settings } = parseOptions(discoveryOptionsSchema, options);
  // A bad input file should fail before the slow part.
  const issues = typeof settings.issues === "string" ? readIssues(settings.issues) : settings.issues;
  const coverage = settings.coverage === undefined ? undefined : await readCoverage(settings.coverage);
  const previous =
    settings.previous === undefined
      ? undefined
      : { file: settings.previous, text: readText(settings.previous, "the previous roadmap") };
  let fallow = typeof settings.fallow === "string" ? readFallow(settings.fallow) : undefined;

  const { project, architecture, diagnostics } = await loadProject({
    dir,
    cache,
    settings,
    coverage,
    previous,
    signal,
    onProgress,
  });
  const { codebase, scope } = project;
  if (settings.fallow === true) {
    onProgress?.({ phase: "Running fallow" });
    fallow = runFallow(
      dir,
      codebase.packages.find(({ path, membership }) => path === scope && membership === "workspace")?.name,
    );
  }

  signal?.throwIfAborted();
  onProgress?.({ phase: "Planning" });
  const result = await assess(project, {
    architecture,
    issues,
    fallow,
    probe: (requirements) =>
      probeRequirements(dir, requirements, ({ from, module }) => {
        const target = codebase.resolve(from, module);
        return target.kind === "file" ? target.file : undefined;
      }),
  });
  return { ...result, diagnostics: [...diagnostics, ...result.diagnostics] };
}
