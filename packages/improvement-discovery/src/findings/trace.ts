import { compareText, memoize, sumOf } from "@x/core";
import { forwardersCollector } from "../detectors/adapter-closure-density/collect.js";
import { classesCollector } from "../facts/classes.js";
import { closuresCollector } from "../facts/closures.js";
import { functionsCollector } from "../facts/functions.js";
import type { Trace } from "../model/result.js";
import { linesOf, type Project } from "../project/project.js";

/** Dependencies that only compute. Any other, imported as a value, makes a module an adapter. */
const COMPUTING =
  /^(node:)?(path|url|util|assert|buffer|crypto|querystring|string_decoder)(\/|$)|^(lodash|ramda|remeda|es-toolkit|zod|yup|valibot|date-fns|dayjs|semver|clsx|classnames|tslib|immer|(pico|micro|mini)match|picocolors|chalk)\b/;

/** The modules in scope, from the entry points inward. */
export function traceInward(project: Project): Trace {
  const { codebase, graph, reach } = project;
  const inScope = new Set(project.sources);
  const importsOf = memoize((file: string) => graph.importsOf(file).filter((other) => inScope.has(other)));
  const depths = new Map<string, number>();
  // What a framework loads by its path is an entry too, but no composition root.
  for (const file of project.sources)
    if (reach.entries.has(file) || (reach.roots.has(file) && graph.importersOf(file).length === 0)) depths.set(file, 0);
  for (const [file, depth] of depths)
    for (const other of importsOf(file)) if (!depths.has(other)) depths.set(other, depth + 1);

  // A barrel publishes, and wires nothing.
  const wiring = [...project.compositionRoots].filter((file) => {
    const { declarations = [], exports = [], starExports = [] } = codebase.moduleOf(file) ?? {};
    return declarations.length > 0 || exports.length + starExports.length === 0;
  });
  return {
    entries: wiring.map((file) => ({
      file,
      lines: linesOf(project, file),
      wiringPercent: wiringPercentOf(project, file, importsOf),
      touches: importsOf(file).length,
      adapterClosures: codebase.factsOf(forwardersCollector, file)?.length ?? 0,
      forwardReferences: sumOf(
        codebase.factsOf(closuresCollector, file) ?? [],
        ({ lets }) => lets.filter(({ forward }) => forward).length,
      ),
    })),
    modules: [...depths]
      .map(([file, depth]) => ({
        file,
        depth,
        lines: linesOf(project, file),
        exports: ownExportsOf(project, file),
        fanOut: graph.importsOf(file).length,
        fanIn: graph.importersOf(file).filter((importer) => codebase.roleOf(importer) === "source").length,
        kind: kindOf(project, file),
      }))
      .sort((a, b) => a.depth - b.depth || b.lines - a.lines || compareText(a.file, b.file)),
  };
}

/** A file's share of the lines that it reaches. The search ends where that rounds to 0, or each entry would walk the whole repo. */
function wiringPercentOf(project: Project, entry: string, importsOf: (file: string) => string[]): number {
  const own = linesOf(project, entry);
  const reached = new Set([entry]);
  let total = 0;
  for (const file of reached) {
    total += linesOf(project, file);
    if (total > 200 * own) return 0;
    for (const other of importsOf(file)) reached.add(other);
  }
  return Math.round((100 * own) / Math.max(1, total));
}

/** An `export *` counts once: following each would take quadratic time in a chain of barrels. */
function ownExportsOf({ codebase }: Project, file: string): number {
  const { exports = [], starExports = [] } = codebase.moduleOf(file) ?? {};
  return new Set(exports.map(({ name }) => name)).size + starExports.length;
}

function kindOf({ codebase, graph }: Project, file: string): Trace["modules"][number]["kind"] {
  const module = codebase.moduleOf(file);
  const holdsState =
    codebase.factsOf(classesCollector, file)?.some(({ fields }) => fields.some(({ mutable }) => mutable)) ||
    codebase
      .factsOf(closuresCollector, file)
      ?.some(({ lets, isExecutor }) => !isExecutor && lets.some(({ writers }) => writers.length > 0));
  if (holdsState) return "stateful";
  const adapts = graph
    .outsideOf(file)
    .some(
      ({ dependency, fact: { specifier, names } }) =>
        dependency !== undefined &&
        !COMPUTING.test(specifier) &&
        !(names.length > 0 && names.every(({ typeOnly }) => typeOnly)),
    );
  return adapts || module?.jsx || codebase.factsOf(functionsCollector, file)?.reachesOut ? "adapter" : "pure";
}
