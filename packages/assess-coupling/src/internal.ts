// For the other Poise packages only. The published types leave these out: see docs/versioning.md.

export { couplingChecks } from "./assess.js";
export { componentEntries } from "./context/declarations.js";
export { measureCopies } from "./exam.js";
export { explainViolation, violationExplanationSchema } from "./explain-violation.js";
export type { Subdomain } from "./model/levels.js";
export type { ConfigOrigin } from "./options.js";
export { renderViolationExplanation } from "./render/explanation.js";
export { LEFT_BEHIND_ADVICE, leftBehindAsMarkdown, leftBehindAsText } from "./render/left-behind.js";
export { countShown, filesRead, touchedRemarks, unreadRemarks } from "./render/phrases.js";
export { describeViolations, sitesAsText, violationsAsMarkdown, violationsAsText } from "./render/rules.js";
export { renderStarterConfig, type SubdomainQuestion, subdomainQuestions } from "./render/starter-config.js";
export { findingsAsText, type Palette, sharedAsText } from "./render/text.js";
export { findingsAsMarkdown, SHARED_IN_MARKDOWN } from "./render/verdict.js";
export { namesRule } from "./rules/violation.js";
export { proposeRules } from "./starter.js";
