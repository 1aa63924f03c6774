export { type Config, loadConfig } from "./config/load.js";
export { readReviewOptions } from "./review/options.js";
export { renderReviewMarkdown, renderReviewText } from "./review/render.js";
export {
  type Capabilities,
  type ReviewOptions,
  type ReviewResult,
  review,
  reviewResultSchema,
} from "./review/review.js";
