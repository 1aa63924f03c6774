import type { Project } from "./project.js";

/** The entry files in scope, and the module behind one that only passes a single module on. */
export function compositionRoots({ sources, reach, graph, codebase }: Project): string[] {
  const isShim = (file: string): boolean =>
    reach.entries.has(file) && graph.importsOf(file).length === 1 && codebase.moduleOf(file)?.declarations.length === 0;
  return sources.filter((file) => reach.entries.has(file) || graph.importersOf(file).some(isShim));
}
