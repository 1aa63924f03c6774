import { ROW_LABELS, rowsNotAssessed } from "@x/core";
import type { Publisher } from "@x/forge";
import { placeWriter } from "../review/markdown.js";
import { isCutShort, type ReviewResult } from "../review/result.js";
import { renderComment } from "./comment.js";
import { notesOf } from "./notes.js";

export function publicationOf(review: ReviewResult): Parameters<Publisher["publish"]>[0] {
  return {
    decision: review.decision,
    commit: review.architecture.result?.change?.head.commit,
    render: (link, limit) => renderComment(review, placeWriter(link), limit),
    notes: notesOf(review),
    // The features have no comments on lines.
    isPartial: rowsNotAssessed(review).some(({ label }) => label !== ROW_LABELS.features) || isCutShort(review),
  };
}
