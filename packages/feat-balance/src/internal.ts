// For the other Poise packages only. The published types leave these out: see docs/versioning.md.

export { changedDistributions } from "./change.js";
export type { FeatBalanceConfig } from "./model/options.js";
