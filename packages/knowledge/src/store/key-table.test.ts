import fc from "fast-check";
import { expect, it } from "vitest";
import { KeyTable } from "./key-table.js";

it("finds the holders of a key, also between additions that make it grow", () => {
  const lists = fc.array(fc.array(fc.integer({ min: -40, max: 40 }), { maxLength: 30 }), {
    maxLength: 30,
    size: "max",
  });
  const property = fc.property(lists, (all) => {
    const table = new KeyTable<number>();
    for (const [holder, keys] of all.entries()) {
      table.add(holder, keys);
      const key = keys[0] ?? 0;
      expect(table.find(key)).toEqual(all.slice(0, holder + 1).flatMap((own, at) => (own.includes(key) ? at : [])));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
