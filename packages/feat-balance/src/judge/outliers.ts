import type { Feature } from "../model/feature.js";
import type { Outlier } from "../model/report.js";
import type { Thresholds } from "../model/thresholds.js";
import { foldCase, wordsOf } from "../model/words.js";
import { splitHint } from "./split-hint.js";

const SUGGESTIONS: Record<Outlier["flag"], (feature: Feature) => string> = {
  too_many: (feature) =>
    `Consider splitting: ${feature.reqs_count} reqs suggests the feature spans multiple distinct capabilities. ` +
    `Look for natural boundaries (e.g. ${splitHint(feature)}).`,
  too_few: ({ reqs_count }) =>
    `Feature has only ${reqs_count} req(s) — verify it's a distinct capability and not a stub. ` +
    "Consider merging into a parent feature if the scope is thin.",
  fused_subfeatures: ({ title }) =>
    `Feature title ${title} is a code smell — 'utilities' and similar names often lump unrelated capabilities. ` +
    "Consider splitting by the specific capabilities it includes.",
};

export function findOutliers(features: readonly Feature[], thresholds: Thresholds): Outlier[] {
  const comparable = thresholds.name_smell_match === "word" ? spacedWords : foldCase;
  const patterns = thresholds.name_smell_patterns.map(comparable);
  return features.flatMap((feature) => {
    const { feat_id, reqs_count } = feature;
    const title = comparable(feature.title);
    const flags: Outlier["flag"][] = [];
    if (reqs_count > thresholds.max_reqs_per_feat) flags.push("too_many");
    if (reqs_count < thresholds.min_reqs_per_feat) flags.push("too_few");
    if (patterns.some((pattern) => title.includes(pattern))) flags.push("fused_subfeatures");
    return flags.map((flag) => ({ feat_id, reqs_count, flag, suggestion: SUGGESTIONS[flag](feature) }));
  });
}

/** With a space on both sides of every word, a substring match is a match of whole words. */
function spacedWords(text: string): string {
  return ` ${wordsOf(text).join(" ")} `;
}
