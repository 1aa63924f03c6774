import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "./graph-layout.js";

test("lays out any graph, cycles included, with every box and line inside the drawing, and no line through a box", () => {
  const pair = fc.tuple(fc.nat(9), fc.nat(9), fc.boolean()).filter(([from, to]) => from !== to);
  const graphs = fc.uniqueArray(pair, { selector: ([from, to]) => `${from} ${to}`, maxLength: 24, size: "max" });
  const box = { width: 120, height: 42 };
  const property = fc.property(graphs, (pairs) => {
    const connections = pairs.map(([from, to, labelled]) => ({
      from,
      to,
      label: labelled ? { width: 20, height: 18 } : undefined,
    }));
    const { width, height, boxes, routes } = layOut(Array(10).fill(box), connections, { width: 800, height: 500 });
    expect(boxes.filter(({ x, y }) => x >= 60 && x + 60 <= width && y >= 21 && y + 21 <= height)).toHaveLength(10);
    expect(routes.filter(({ points }) => points.length >= 2)).toHaveLength(pairs.length);
    const onLines = routes.flatMap(({ points }) =>
      points.slice(1).flatMap(({ x, y }, index) =>
        [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1].map((share) => ({
          x: x + (points[index].x - x) * share,
          y: y + (points[index].y - y) * share,
        })),
      ),
    );
    expect(onLines.filter(({ x, y }) => x < 0 || x > width || y < 0 || y > height)).toEqual([]);
    const isInBox = ({ x, y }) => boxes.some((box) => Math.abs(box.x - x) < 59 && Math.abs(box.y - y) < 20);
    expect(onLines.filter(isInBox)).toEqual([]);
  });
  fc.assert(property, { numRuns: 60, seed: 1 });
});
