import { expect, test } from "vitest";
import { roundHalfEven } from "./rounding.js";
import { summarize } from "./summary.js";

// The expected values are those of Python's `round` and `statistics`.
test.each([
  [6.25, 1, 6.2],
  [6.75, 1, 6.8],
  [0.15, 1, 0.1],
  [0.35, 1, 0.3],
  [0.45, 1, 0.5],
  [2.05, 1, 2],
  [8.65, 1, 8.7],
  [6.5, 1, 6.5],
  [62.5, 0, 62],
  [87.5, 0, 88],
] as const)("rounds %d to %d decimals as %d", (value, decimals, rounded) => {
  expect(roundHalfEven(value, decimals)).toBe(rounded);
});

test("one feature has a stdev of 0", () => {
  expect(summarize([7])).toEqual({
    feat_count: 1,
    total_reqs: 7,
    mean_reqs_per_feat: 7,
    median: 7,
    min: 7,
    max: 7,
    stdev: 0,
  });
});

test("sorts counts as numbers, and takes the sample's stdev", () => {
  expect(summarize([10, 2, 9, 4])).toMatchObject({ mean_reqs_per_feat: 6.2, median: 6.5, min: 2, max: 10, stdev: 3.9 });
});

test("the stdev is exact for huge counts and at a tie", () => {
  expect(summarize([1e9, 1e9 - 1, 1e9 - 2]).stdev).toBe(1);
  expect(summarize([33, ...Array(399).fill(0)]).stdev).toBe(1.6);
});
