import { type Codebase, type Edge, type Import, type LevelGraph, WHOLE_MODULE } from "@x/codebase";
import { code, codeList, countOf, type Evidence, memoize, sumOf } from "@x/core";
import { evidenceOf } from "./breach.js";

export interface Cut {
  at: Evidence;
  proposal: string;
}

/** Where a cycle of the graph is best cut, and how. */
export function proposeCut(codebase: Codebase, graph: LevelGraph, cycle: readonly Edge[]): Cut {
  // A line of an index looks cheap, but every user of the index leans on it.
  const isIndexLine = ({ imports }: Edge): number => Number(imports.every(({ fact }) => fact.kind === "re-export"));
  const edges = cheapestFirst(cycle).sort((a, b) => isIndexLine(a) - isIndexLine(b));
  const behind = memoize((edge: Edge) => filesBehind(codebase, graph, edge));
  const edge = edges.find((each) => behind(each)) ?? (edges[0] as Edge);
  const files = behind(edge);
  const at = evidenceOf(edge.imports[0] as Import);
  const names = edge.imports.flatMap(({ fact }) => fact.names.map(({ name, local = name }) => local));
  const what = codeList(names.filter((name) => name !== WHOLE_MODULE)) || code(edge.to);
  const size = edge.imports.length > 1 ? ` (${countOf(edge.imports.length, "import")})` : "";
  const mend = files
    ? `Import that straight from ${codeList(files)}, and not through ${code(edge.to)}.`
    : "Move that to a place that both can import, or have the caller pass it in.";
  return {
    at,
    proposal: `The cheapest cut is where ${code(edge.from)} imports ${what}${size}, at ${code(`${at.file}:${at.line}`)}. ${mend}`,
  };
}

/** The files that declare what one file takes from an index of its package, if none of them leads back to it. */
function filesBehind(codebase: Codebase, graph: LevelGraph, { from, to, imports }: Edge): string[] | undefined {
  const files = new Set<string>();
  for (const { file, target, fact } of imports) {
    if (file !== from || target !== to || fact.kind !== "import" || fact.names.length === 0) return undefined;
    for (const { name } of fact.names) {
      const symbol = name === WHOLE_MODULE ? undefined : codebase.symbolOf(target, name);
      if (!symbol || symbol.external || graph.tangleOf(from)?.has(symbol.file)) return undefined;
      if (codebase.packageOf(symbol.file) !== codebase.packageOf(from)) return undefined;
      files.add(symbol.file);
    }
  }
  return [...files];
}

/** The work of cutting an edge: each import, and each use of what it brings. */
const costOf = ({ imports }: Edge): number => sumOf(imports, ({ fact }) => 1 + sumOf(fact.names, ({ uses }) => uses));

/** Types come first: moving one changes nothing that runs. */
export function cheapestFirst(edges: readonly Edge[]): Edge[] {
  const cost = memoize(costOf);
  const runs = memoize(({ imports }: Edge) => Number(imports.some(({ loading }) => loading !== "type-only")));
  return edges.toSorted((a, b) => runs(a) - runs(b) || cost(a) - cost(b));
}
