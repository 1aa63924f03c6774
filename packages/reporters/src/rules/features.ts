import { ruleBook } from "./rule.js";

export const FEATURE_RULES = ruleBook(
  {
    too_many: [
      "Too many requirements",
      "A feature has more requirements than the maximum, so it may span several capabilities.",
      "Split it where its requirements fall into groups.",
    ],
    too_few: [
      "Too few requirements",
      "A feature has fewer requirements than the minimum, so it may be unfinished.",
      "Complete it, or merge it into a parent feature.",
    ],
    fused_subfeatures: [
      "Vague title",
      "A feature's title is a catch-all, which often hides unrelated capabilities.",
      "Name each capability in it, and make those the features.",
    ],
    redundant: [
      "Possibly one feature twice",
      "Two features have similar titles and a similar number of requirements.",
      "Merge them if their requirements mirror each other.",
    ],
  },
  "A feature may be too large or too small.",
  () => "The thresholds are set under `feat-balance.thresholds` in `poise.yaml`.",
);
