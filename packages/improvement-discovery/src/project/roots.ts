import type { Codebase } from "@x/codebase";
import type { Reach } from "./reach.js";

/** The entry files among `sources`, and the module behind one that only passes a single module on. */
export function findCompositionRoots(
  { graph, moduleOf }: Codebase,
  { entries }: Reach,
  sources: readonly string[],
): Set<string> {
  const isShim = (file: string): boolean =>
    graph.importsOf(file).length === 1 && moduleOf(file)?.declarations.length === 0;
  const behindShims = new Set([...entries].filter(isShim).flatMap(graph.importsOf));
  return new Set(sources.filter((file) => entries.has(file) || behindShims.has(file)));
}
