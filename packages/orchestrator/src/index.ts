export { type Config, loadConfig } from "./config/load.js";
export { reviewConfigSchema } from "./review/config.js";
export { renderReviewMarkdown, renderReviewText } from "./review/render.js";
export {
  type Capabilities,
  type ReviewOptions,
  type ReviewResult,
  review,
  reviewResultSchema,
} from "./review/review.js";
