import { findTangles, groupBy } from "@x/core";
import { type Import, LOADINGS, type Loading } from "./graph.js";

/** All the imports from one node to another. */
export interface Edge {
  from: string;
  to: string;
  imports: Import[];
}

/** Imports at a level, such as that of files or of components, with their cycles. */
export interface LevelGraph {
  edges: readonly Edge[];
  edge(from: string, to: string): Edge | undefined;
  /** The nodes that lie on a cycle with this one. */
  tangleOf(node: string): ReadonlySet<string> | undefined;
  isOnCycle(edge: Pick<Edge, "from" | "to">): boolean;
  /** The edges that lie on a cycle, by their tangle. */
  edgesByTangle(): Edge[][];
  /** The shortest cycle that starts with this edge, if it has at most `most` edges. */
  cycleThrough(edge: Edge, most?: number): Edge[] | undefined;
}

/** The nodes that an import runs between, if they are two. */
export type EndsOf = (crossing: Pick<Import, "file" | "target">) => readonly [string, string] | undefined;

/** The graph of the imports that load their target as `loosest` says, or more tightly. */
export function createLevelGraph(imports: readonly Import[], endsOf: EndsOf, loosest: Loading): LevelGraph {
  const outgoing = new Map<string, Map<string, Edge>>();
  for (const crossing of imports) {
    const [from, to] = (LOADINGS.indexOf(crossing.loading) <= LOADINGS.indexOf(loosest) && endsOf(crossing)) || [];
    if (from === undefined || to === undefined) continue;
    const edges = outgoing.get(from) ?? new Map<string, Edge>();
    const edge = edges.get(to) ?? { from, to, imports: [] };
    edge.imports.push(crossing);
    outgoing.set(from, edges.set(to, edge));
  }
  const tangles = findTangles(outgoing.keys(), (node) => outgoing.get(node)?.keys() ?? []);
  const edges = [...outgoing.values()].flatMap((own) => [...own.values()]);
  const isOnCycle: LevelGraph["isOnCycle"] = ({ from, to }) => tangles.get(from)?.has(to) === true;
  return {
    edges,
    edge: (from, to) => outgoing.get(from)?.get(to),
    tangleOf: (node) => tangles.get(node),
    isOnCycle,
    edgesByTangle: () => [...groupBy(edges.filter(isOnCycle), ({ from }) => tangles.get(from)).values()],
    cycleThrough(first, most = Number.POSITIVE_INFINITY) {
      const tangle = tangles.get(first.from);
      const arrivals = new Map([[first.to, { edge: first, length: 1 }]]);
      for (const [node, { length }] of arrivals) {
        if (length >= most || arrivals.has(first.from)) break;
        for (const edge of outgoing.get(node)?.values() ?? [])
          if (tangle?.has(edge.to) && !arrivals.has(edge.to)) arrivals.set(edge.to, { edge, length: length + 1 });
      }
      const cycle: Edge[] = [];
      for (let edge = arrivals.get(first.from)?.edge; edge; edge = arrivals.get(edge.from)?.edge) {
        cycle.push(edge);
        if (edge === first) return cycle.reverse();
      }
      return undefined;
    },
  };
}
