export { assessCoupling } from "./assess.js";
export { explainCoupling } from "./explain.js";
export { DEFAULT_SEVERITY } from "./model/balance.js";
export type { Subdomain } from "./model/levels.js";
export { type CouplingConfig, type CouplingOptions, couplingConfigSchema, DEFAULT_OUTPUT } from "./options.js";
export { renderExplanation } from "./render/explanation.js";
export { markdown as proseAsMarkdown } from "./render/phrases.js";
export { renderAuditReport } from "./render/report.js";
export { renderStarterConfig, type SubdomainQuestion, subdomainQuestions } from "./render/starter-config.js";
export { findingsAsText, type Palette } from "./render/text.js";
export { findingsAsMarkdown, renderCoupling } from "./render/verdict.js";
export {
  type CouplingExplanation,
  type CouplingFinding,
  type CouplingResult,
  couplingExplanationSchema,
  couplingResultSchema,
} from "./result.js";
