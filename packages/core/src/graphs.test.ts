import fc from "fast-check";
import { expect, it } from "vitest";
import { findTangles } from "./graphs.js";

it("joins exactly the nodes that reach each other", () => {
  const nodes = [0, 1, 2, 3, 4, 5, 6, 7];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { maxLength: 16 }), (edges) => {
      const next = (node: number) => edges.filter(([from]) => from === node).map(([, to]) => to);
      const reach = (start: number) => {
        const reached = new Set([start]);
        for (const node of reached) for (const to of next(node)) reached.add(to);
        return reached;
      };
      const tangles = findTangles(nodes, next);
      for (const node of nodes) {
        const mutual = nodes.filter((other) => reach(node).has(other) && reach(other).has(node));
        expect([...(tangles.get(node) ?? [node])].sort()).toEqual(mutual);
      }
    }),
  );
});

it("takes a ring that is deeper than the stack", () => {
  expect(findTangles([0], (node) => [(node + 1) % 50_000]).get(7)?.size).toBe(50_000);
});
