import { z } from "zod";
import { foldCase, wordsOf } from "./words.js";

const share = z.number().min(0).max(1);
const word = z
  .string()
  .trim()
  .refine((text) => wordsOf(text)[0] === foldCase(text), "expected one word of letters and digits");
const oppositePair = z
  .array(word)
  .length(2, "expected two words, such as import and export")
  .refine((pair) => new Set(pair.map(foldCase)).size === pair.length, "a word cannot be its own opposite");

export const thresholdsSchema = z
  .strictObject({
    max_reqs_per_feat: z.int().min(0).default(15).describe("A feature with more requirements is flagged too_many."),
    min_reqs_per_feat: z.int().min(0).default(3).describe("A feature with fewer requirements is flagged too_few."),
    name_smell_patterns: z
      .array(z.string().refine((text) => text.trim() !== "", "an empty pattern would match every title"))
      .default(() => ["utilities", "helpers", "misc", "other", "general"])
      .describe("A title that holds one of these, in any case, is flagged fused_subfeatures."),
    name_smell_match: z
      .enum(["substring", "word"])
      .default("substring")
      .describe('With "word", a pattern matches whole words only: "other" then spares "Motherboard".'),
    redundancy_title_overlap_min: share
      .default(0.5)
      .describe("The least share of their words that two titles must have in common to be a pair."),
    redundancy_count_tolerance: share
      .default(0.2)
      .describe("How far the smaller count of a pair may fall short of the larger, as a share of the larger."),
    redundancy_opposite_pairs: z
      .array(oppositePair)
      .default(() => [
        ["import", "export"],
        ["read", "write"],
        ["encode", "decode"],
        ["encrypt", "decrypt"],
        ["serialize", "deserialize"],
        ["serialise", "deserialise"],
        ["compress", "decompress"],
        ["upload", "download"],
        ["send", "receive"],
        ["load", "save"],
      ])
      .describe(
        "Titles that are equal but for one of these pairs of words count as alike, however few words they share.",
      ),
  })
  .superRefine((thresholds, context) => {
    const { min_reqs_per_feat: min, max_reqs_per_feat: max } = thresholds;
    if (min > max) {
      context.addIssue({ code: "custom", message: `min_reqs_per_feat (${min}) is above max_reqs_per_feat (${max})` });
    }
    if (thresholds.name_smell_match !== "word") return;
    for (const [index, pattern] of thresholds.name_smell_patterns.entries()) {
      if (wordsOf(pattern).length > 0) continue;
      const message = `"${pattern}" has no letter or digit, so it cannot match as a word`;
      context.addIssue({ code: "custom", path: ["name_smell_patterns", index], message });
    }
  });
export type Thresholds = z.output<typeof thresholdsSchema>;

export const DEFAULT_THRESHOLDS: Readonly<Thresholds> = Object.freeze(thresholdsSchema.parse({}));
