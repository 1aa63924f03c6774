import { expect, test } from "vitest";
import { parseCount } from "./count.js";

test.each(["12", "+12", "012", "12.0", "12,00", "12.", "1.2E+01", "１２"])("%s is twelve", (typed) => {
  expect(parseCount(typed)).toBe(12);
});

test.each(["1 200", "1\u202f200", "1'200", "1_200"])("%s is twelve hundred", (typed) => {
  expect(parseCount(typed)).toBe(1200);
});

test.each([
  ["1,000", "ambiguous"],
  ["12.000", "ambiguous"],
  ["-1", "negative"],
  ["2.5", "not a whole number"],
  ["1e30", "over the limit"],
  ["true", "not a number"],
  ["0x10", "not a number"],
  ["1 2", "not a number"],
  ["2²", "not a number"],
  ["12 reqs", "not a number"],
])("%s is %s", (typed, fault) => {
  expect(parseCount(typed)).toEqual({ fault: expect.stringContaining(fault) });
});
