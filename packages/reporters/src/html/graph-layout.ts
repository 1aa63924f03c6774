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

/** Left to right or top to bottom, whichever has to shrink less to fit `frame`. */
export function layOut(boxes: readonly Size[], connections: readonly Connection[], frame: Size): Layout {
  const across = layOutIn("LR", boxes, connections);
  const down = layOutIn("TB", boxes, connections);
  const overflow = ({ width, height }: Size): number => Math.max(1, width / frame.width, height / frame.height);
  return overflow(down) < overflow(across) ? down : across;
}

function layOutIn(rankdir: "LR" | "TB", boxes: readonly Size[], connections: readonly Connection[]): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir, nodesep: 16, edgesep: 12, ranksep: rankdir === "LR" ? 50 : 36, marginx: 6, marginy: 6 });
  for (const [index, { width, height }] of boxes.entries()) graph.setNode(`n${index}`, { width, height });
  for (const { from, to, label } of connections) graph.setEdge(`n${from}`, `n${to}`, { ...label, labelpos: "c" });
  layout(graph);
  const centre = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x: Math.round(x), y: Math.round(y) });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    boxes: boxes.map((_, index) => centre(graph.node(`n${index}`))),
    routes: connections.map(({ from, to }) => {
      const edge = graph.edge(`n${from}`, `n${to}`);
      return { points: (edge.points ?? []).map(centre), label: centre(edge) };
    }),
  };
}
