// For the other Poise packages only. The published types leave these out: see docs/versioning.md.
export type { LinkTo } from "./links.js";
export type { Finding } from "./publish/publication.js";
export { openPublisher, type Publisher, type PublisherOptions } from "./publish/publisher.js";
export { type Debt, type FilingOptions, fileIssues } from "./tracker/file-issues.js";
export type { Filing } from "./tracker/filing.js";
export { fetchSweep } from "./tracker/sweep.js";
export { annotationCommands } from "./workflow/annotations.js";
export { workflowDefaultBranch } from "./workflow/default-branch.js";
