// For the other Poise packages only. The published types leave these out: see docs/versioning.md.

export { readChangeConfig } from "./config/change.js";
export { couplingSettings } from "./config/coupling.js";
export { knowledgeSettings } from "./config/knowledge.js";
export type { Config } from "./config/load.js";
export { openConfig } from "./config/open.js";
export { readReviewOptions } from "./review/options.js";
export { checksSchema } from "./review/own-check.js";
export { failedReview } from "./review/result.js";
