import { changeAsComment } from "@x/assess-coupling";
import { code, countOf, markdownDetails } from "@x/core";
import { longestWithin, type PlaceWriter, prose } from "../review/markdown.js";
import { bulletsOf, DETAILS_SHOWN, detailsAsMarkdown, verdictAsMarkdown } from "../review/render.js";
import type { ReviewResult } from "../review/result.js";
import { rangeOf, readingOf, rowsOf } from "../review/rows.js";

/** No list but that of the findings shows more items. */
const LONGEST_LIST = 20;

/**
 * The review for a pull request, with links, in at most `limit` characters. Whole items go from the end of each list
 * until it fits, so the verdict stays and no markup is cut open.
 */
export function renderComment(review: ReviewResult, place: PlaceWriter, limit: number): string {
  const { architecture, notices, diagnostics } = review;
  const warnings = diagnostics.filter(({ level }) => level === "warning");

  const render = (most: number): string => {
    const few = Math.min(most, DETAILS_SHOWN);
    const blocks = [
      verdictAsMarkdown(review),
      ...notices.slice(0, few).map((notice) => `> ${prose(notice)}`),
      notices.length > few &&
        `> And ${countOf(notices.length - few, "more note")} on how this change affects its own review.`,
      architecture.result && changeAsComment(architecture.result, { place, prose }, most),
      ...rowsOf(review).map((row) => detailsAsMarkdown(row, place, few)),
      warnings.length > 0 &&
        markdownDetails(
          countOf(warnings.length, "warning"),
          bulletsOf(warnings, few, ({ file, message }) => prose(file ? `${code(file)}: ${message}` : message)),
        ),
      prose(rangeOf(review)),
      readingOf(review),
    ];
    return blocks.filter(Boolean).join("\n\n");
  };
  return longestWithin(limit, Math.max(architecture.result?.findings.length ?? 0, LONGEST_LIST), render);
}
