import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { featBalance } from "../index.js";
import { catalogue, PROPERTY_RUNS } from "../testing/helpers.js";

const flagsOf = async (title: string, count: number, thresholds = {}) =>
  (await featBalance({ features: catalogue([title, count]), thresholds })).outliers.map(({ flag }) => flag);

describe("flags", () => {
  test.each([
    ["Search", 2, ["too_few"]],
    ["Search", 3, []],
    ["Search", 15, []],
    ["Search", 16, ["too_many"]],
    ["MISC Helpers", 5, ["fused_subfeatures"]],
    ["Motherboard", 5, ["fused_subfeatures"]],
    ["Other", 16, ["too_many", "fused_subfeatures"]],
    ["General", 0, ["too_few", "fused_subfeatures"]],
  ])("%s with %d", async (title, count, flags) => {
    expect(await flagsOf(title, count)).toEqual(flags);
  });

  test.each([
    ["Motherboard", []],
    ["net_other", ["fused_subfeatures"]],
    ["Odds-and-Ends", ["fused_subfeatures"]],
    ["Ends and odds", []],
  ])("as whole words: %s", async (title, flags) => {
    const thresholds = { name_smell_match: "word", name_smell_patterns: ["Other", "odds and ends"] };
    expect(await flagsOf(title, 5, thresholds)).toEqual(flags);
  });

  test("a pattern is text, in any case and either Unicode form", async () => {
    expect(await flagsOf("U\u0308briges", 5, { name_smell_patterns: ["ÜBRIG"] })).toEqual(["fused_subfeatures"]);
    expect(await flagsOf("Search", 5, { name_smell_patterns: [".*"] })).toEqual([]);
  });

  test("too_few has the procedure's suggestion", async () => {
    expect((await featBalance({ features: catalogue(["Search", 1]) })).outliers[0]?.suggestion).toBe(
      "Feature has only 1 req(s) — verify it's a distinct capability and not a stub. Consider merging into a parent feature if the scope is thin.",
    );
  });
});

test.each([
  ["healthy", catalogue(["A", 5], ["B", 5])],
  ["skewed", catalogue(["A", 5], ["A", 5])],
  // A quarter exactly, though the one feature has two flags.
  ["skewed", catalogue(["Misc", 20], ["B", 5], ["C", 5], ["D", 5])],
  ["critical", catalogue(["A", 20], ["B", 5], ["C", 5])],
])("health is %s (%#)", async (health, features) => {
  expect((await featBalance({ features })).overall_health).toBe(health);
});

test("input order changes only the order of the outliers", async () => {
  const words = fc.subarray(["CSV", "Import", "Export", "misc", "and", "Log"]).map((picked) => picked.join(" "));
  const orders = fc
    .array(fc.tuple(words, fc.nat(20)), { minLength: 1, maxLength: 25 })
    .map((entries) => catalogue(...entries))
    .chain((features) =>
      fc.tuple(fc.constant(features), fc.shuffledSubarray(features, { minLength: features.length })),
    );
  await fc.assert(
    fc.asyncProperty(orders, async ([features, shuffled]) => {
      const report = await featBalance({ features });
      const outliers = shuffled.flatMap(({ feat_id }) => report.outliers.filter((one) => one.feat_id === feat_id));
      expect(await featBalance({ features: shuffled })).toEqual({ ...report, outliers });
    }),
    PROPERTY_RUNS,
  );
});
