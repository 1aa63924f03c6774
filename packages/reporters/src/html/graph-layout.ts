import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";

export interface Size {
  width: number;
  height: number;
}

export interface Layout extends Size {
  /** The centre of each box. */
  boxes: Point[];
  routes: { points: Point[]; label: Point }[];
}

/** `from` and `to` are indexes of boxes. */
export interface Connection {
  from: number;
  to: number;
  label?: Size;
}

const MARGIN = 8;
/** Room for the head of an arrow. */
const CLEARANCE = 11;

/** Left to right or top to bottom, whichever has to shrink less to fit `frame`. */
export function layOut(boxes: readonly Size[], connections: readonly Connection[], frame: Size): Layout {
  const across = layOutIn("LR", boxes, connections);
  const down = layOutIn("TB", boxes, connections);
  const overflow = ({ width, height }: Size): number => Math.max(1, width / frame.width, height / frame.height);
  return overflow(down) < overflow(across) ? down : across;
}

function layOutIn(rankdir: "LR" | "TB", boxes: readonly Size[], connections: readonly Connection[]): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 16, edgesep: 12, ranksep: rankdir === "LR" ? 56 : 48 });
  for (const [index, { width, height }] of boxes.entries()) graph.setNode(`n${index}`, { width, height });
  for (const [index, { from, to, label }] of connections.entries()) {
    graph.setEdge(`n${from}`, `n${to}`, { ...label, labelpos: "c" }, `e${index}`);
  }
  layout(graph);
  const nodes = boxes.map((_, index) => graph.node(`n${index}`));
  const edges = connections.map(({ from, to }, index) => graph.edge(`n${from}`, `n${to}`, `e${index}`));
  for (const [index, { from, to }] of connections.entries()) {
    const [edge, source, target] = [edges[index], nodes[from], nodes[to]];
    if (edge && source && target) edge.points = aroundBoxes(edge.points ?? [], source, target, nodes, rankdir);
  }
  // Dagre's own size leaves out the bends of the lines, which may swing wide of every box.
  const all: Partial<Point & Size>[] = [...nodes, ...edges, ...edges.flatMap(({ points = [] }) => points)];
  const xs = all.flatMap(({ x, width = 0 }) => (x === undefined ? [] : [x - width / 2, x + width / 2]));
  const ys = all.flatMap(({ y, height = 0 }) => (y === undefined ? [] : [y - height / 2, y + height / 2]));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const centre = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x: Math.round(x - left), y: Math.round(y - top) });
  return {
    width: Math.ceil(Math.max(...xs) + MARGIN - left),
    height: Math.ceil(Math.max(...ys) + MARGIN - top),
    boxes: nodes.map(centre),
    routes: edges.map((edge) => ({ points: (edge.points ?? []).map(centre), label: centre(edge) })),
  };
}

/** Dagre's lines cut corners through other boxes. These run straight through each rank of boxes, and slant between. */
function aroundBoxes(
  points: readonly Point[],
  source: NodeLabel,
  target: NodeLabel,
  nodes: readonly NodeLabel[],
  rankdir: "LR" | "TB",
): Point[] {
  const [along, across, depth, breadth] =
    rankdir === "LR" ? (["x", "y", "width", "height"] as const) : (["y", "x", "height", "width"] as const);
  const at = (ahead: number, aside: number): Point =>
    rankdir === "LR" ? { x: ahead, y: aside } : { x: aside, y: ahead };
  const direction = Math.sign((target[along] ?? 0) - (source[along] ?? 0));
  const halfOfRank = (position: number): number =>
    Math.max(0, ...nodes.map((node) => (node[along] === position ? node[depth] / 2 + CLEARANCE : 0)));
  const bends = points.slice(1, -1).flatMap((point) => {
    const half = halfOfRank(point[along]) * direction;
    return half === 0 ? [point] : [at(point[along] - half, point[across]), at(point[along] + half, point[across])];
  });
  const leaving = (node: NodeLabel, towards: Point | undefined, sign: number): Point[] => {
    const [ahead = 0, aside = 0] = [node[along], node[across]];
    // Lines spread over the side of the box, in the order of where they go.
    const offset = (towards?.[across] ?? aside) - aside;
    const port = aside + ((node[breadth] / 2 - 4) * offset) / (Math.abs(offset) + node[breadth]);
    return [at(ahead + (sign * node[depth]) / 2, port), at(ahead + sign * halfOfRank(ahead), port)];
  };
  return [...leaving(source, bends[0], direction), ...bends, ...leaving(target, bends.at(-1), -direction).reverse()];
}
