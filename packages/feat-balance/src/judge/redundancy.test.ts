import fc from "fast-check";
import { expect, test } from "vitest";
import { featBalance } from "../index.js";
import { catalogue, PROPERTY_RUNS } from "../testing/helpers.js";

const pairsOf = async (features, thresholds = {}) =>
  (await featBalance({ features, thresholds })).redundancy_candidates;

test.each([
  ["CSV Export", "CSV Import", 33, "csv_exchange"],
  ["Import CSV", "CSV export", 33, "exchange_csv"],
  ["Import", "Export", 0, "exchange"],
  ["Config Read", "Config Write", 33, "config"],
  ["Read", "Write", 0, "read_write"],
  ["CSV Import Export", "CSV Import", 67, "csv_import"],
  ["user_login-page", "User Login Form", 50, "user_login"],
  ["a b c d e f", "a b c d e g h", 62, "a_b_c_d_e"],
  ["Cafe\u0301 menu", "CAFÉ Menu menu", 100, "café_menu"],
  ["हिन्दी खोज", "हिन्दी", 50, "हिन्दी"],
])("%s and %s", async (a, b, percent, name) => {
  expect(await pairsOf(catalogue([a, 4], [b, 5]))).toEqual([
    {
      feats: ["F0", "F1"],
      reason: `Same title-token overlap (${percent}%), symmetric counts (4 vs 5). Consider ${name}.`,
    },
  ]);
});

test.each([
  ["opposites with unlike counts", catalogue(["CSV Export", 10], ["CSV Import", 7])],
  ["opposites of different subjects", catalogue(["CSV Export", 5], ["XML Import", 5])],
  ["titles without words", catalogue(["--", 5], ["--", 5])],
  ["features without requirements", catalogue(["Same", 0], ["Same", 0])],
])("%s are no pair", async (_, features) => {
  expect(await pairsOf(features)).toEqual([]);
});

test("the edge of the tolerance is exact", async () => {
  const features = catalogue(["Same", 3], ["Same", 10]);
  expect(await pairsOf(features, { redundancy_count_tolerance: 0.7 })).toHaveLength(1);
  expect(await pairsOf(features, { redundancy_count_tolerance: 0.69 })).toHaveLength(0);
});

test("ids are ordered by code point, and counts follow them", async () => {
  const features = ["😀", "\uff21", "a", "B"].map((feat_id, index) => ({
    feat_id,
    title: "Same",
    reqs_count: 20 + index,
  }));
  const pairs = await pairsOf(features);
  expect(pairs.map(({ feats }) => feats.join(""))).toEqual(["Ba", "B\uff21", "B😀", "a\uff21", "a😀", "\uff21😀"]);
  expect(pairs[0]?.reason).toContain("(23 vs 22)");
});

test("more pairs than the limit are an error, not a shortened report", async () => {
  await expect(pairsOf(catalogue(...Array(1500).fill(["Same", 5])))).rejects.toMatchObject({ code: "limit-exceeded" });
});

const OPPOSITES = [
  ["in", "out"],
  ["in", "off"],
  ["up", "down"],
];

/** The definition, in whole percent so that it needs no division. */
function allPairs(features, overlapPercent: number, tolerancePercent: number) {
  const passes = (a, b) => {
    const [wordsA, wordsB] = [a, b].map(({ title }) => [...new Set(title.split(" ").filter(Boolean))]);
    const onlyA = wordsA.filter((word) => !wordsB.includes(word));
    const onlyB = wordsB.filter((word) => !wordsA.includes(word));
    const overlaps = 100 * (wordsA.length - onlyA.length) >= overlapPercent * (wordsA.length + onlyB.length);
    const mirrors = OPPOSITES.some(([x, y]) => [`${x}|${y}`, `${y}|${x}`].includes(`${onlyA}|${onlyB}`));
    const [low, high] = [a.reqs_count, b.reqs_count].sort((x, y) => x - y);
    const alike = high > 0 && 100 * low >= (100 - tolerancePercent) * high;
    return wordsA.length > 0 && wordsB.length > 0 && (overlaps || mirrors) && alike;
  };
  const sorted = features.toSorted((a, b) => (a.feat_id < b.feat_id ? -1 : 1));
  return sorted.flatMap((a, index) =>
    sorted.slice(index + 1).flatMap((b) => (passes(a, b) ? [[a.feat_id, b.feat_id]] : [])),
  );
}

test.each([
  ["few words", 3, 4],
  ["more words than a signature has bits", 70, 14],
])("finds exactly the pairs of the all-pairs definition: %s", async (_, extraWords, longest) => {
  const word = fc.constantFrom(...OPPOSITES.flat(), ...Array.from({ length: extraWords }, (_, index) => `w${index}`));
  const stem = fc.array(word, { maxLength: longest, size: "max" });
  // Titles grow from a few stems, so that many pairs lie near the threshold.
  const entries = fc.array(stem, { minLength: 1, maxLength: 5 }).chain((stems) => {
    const title = fc
      .tuple(fc.constantFrom(...stems), fc.array(word, { maxLength: 3 }))
      .map((parts) => parts.flat().join(" "));
    return fc.array(fc.tuple(title, fc.nat(10)), { minLength: 1, maxLength: 40, size: "max" });
  });
  const percent = fc.oneof(fc.constantFrom(0, 20, 25, 50, 60, 70, 75, 100), fc.nat(100));
  await fc.assert(
    fc.asyncProperty(entries, percent, percent, async (picked, overlap, tolerance) => {
      const features = catalogue(...picked);
      const found = await pairsOf(features, {
        redundancy_title_overlap_min: overlap / 100,
        redundancy_count_tolerance: tolerance / 100,
        redundancy_opposite_pairs: OPPOSITES,
      });
      expect(found.map(({ feats }) => feats)).toEqual(allPairs(features, overlap, tolerance));
    }),
    PROPERTY_RUNS,
  );
});
