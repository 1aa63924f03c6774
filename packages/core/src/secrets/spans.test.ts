import fc from "fast-check";
import { expect, it } from "vitest";
import { longRuns, spansOf } from "./spans.js";

it("finds the long runs that a pattern finds", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."aZ1_+/- .é"), maxLength: 60, size: "max" });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 8 }), (text, least) => {
      expect(longRuns(text, least, () => true)).toEqual(spansOf(text, new RegExp(`[\\w+/-]{${least},}`, "g")));
    }),
    { seed: 1, numRuns: 500 },
  );
});
