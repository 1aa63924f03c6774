import fc from "fast-check";
import { expect, test } from "vitest";
import { diffLines, equalPairs } from "./diff.js";

const someLines = fc.array(fc.constantFrom(..."abcdefgh"));

test("the hunks turn the earlier lines into the later ones, and hold every written line", () => {
  const property = fc.property(someLines, someLines, (before, after) => {
    const { written, hunks } = diffLines(before, after);
    const patched = [...before];
    for (const { from, to, at, end } of hunks().toReversed()) patched.splice(from, to - from, ...after.slice(at, end));
    expect(patched).toEqual(after);
    expect(written.filter((line) => !hunks().some(({ at, end }) => at < line && line <= end))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("a line that moved or has a new indent was not written", () => {
  expect(diffLines(["a", "b", "c"], ["c", "  a", "b", "d"]).written).toEqual([4]);
});

test("a huge file is compared when it is rewritten, and given up on when it is reversed", () => {
  const lines = (word) => Array.from({ length: 100_000 }, (_, index) => `${word} ${index}`);
  expect(diffLines(["top", ...lines("old")], ["top", ...lines("new")]).hunks()).toEqual([
    { from: 1, to: 100_001, at: 1, end: 100_001 },
  ]);
  expect(diffLines(lines("old"), lines("old").reverse()).hunks()).toBeUndefined();
});

test("equal items are paired in order, up to a number of edits", () => {
  expect(equalPairs([1, 2, 3], [2, 9, 3])).toEqual([
    [1, 0],
    [2, 2],
  ]);
  expect(equalPairs([1, 2, 3], [2, 9, 3], 1)).toBeUndefined();
});
