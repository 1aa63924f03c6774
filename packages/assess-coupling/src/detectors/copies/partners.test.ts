import { describe, expect, it } from "vitest";
import { indexByKeys } from "./partners.js";

/** The partners of the first item. Each is written "component key key…". */
function partnersOfFirst(lines, options = {}) {
  const items = lines.map((line) => ({ line, component: line.split(" ")[0] }));
  const partnersOf = indexByKeys({ items, keysOf: ({ line }) => line.split(" ").slice(1), ...options });
  return partnersOf(items[0]).map(({ line }) => line);
}

describe("indexByKeys", () => {
  it("pairs items of different components that have a key in common", () => {
    expect(partnersOfFirst(["a tax fee", "a tax", "b fee", "c rate"])).toEqual(["b fee"]);
  });

  it("counts a key that an item repeats once", () => {
    expect(partnersOfFirst(["a tax tax fee", "b tax tax", "c tax fee"], { minKeys: 2 })).toEqual(["c tax fee"]);
  });

  it("ignores a key only once more items have it than allowed", () => {
    const lines = ["a tax tax", "b tax", "c tax"];
    expect(partnersOfFirst(lines, { maxItemsPerKey: 3 })).toEqual(["b tax", "c tax"]);
    expect(partnersOfFirst(lines, { maxItemsPerKey: 2 })).toEqual([]);
  });

  it("tells apart keys whose 32-bit hashes are equal", () => {
    expect(partnersOfFirst(["a costarring declinate", "b liquid macallums"])).toEqual([]);
  });
});
