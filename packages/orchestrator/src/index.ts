/** @internal */
export * from "./internal.js";
export { renderReviewMarkdown, renderReviewText } from "./review/render.js";
export type { SavedReviewResult } from "./review/result.js";
export {
  type Capabilities,
  type ReviewOptions,
  type ReviewResult,
  review,
  reviewResultSchema,
} from "./review/review.js";
