export { assessCoupling } from "./assess.js";
export { DEFAULT_SEVERITY } from "./model/balance.js";
export { type CouplingConfig, type CouplingOptions, couplingConfigSchema, DEFAULT_OUTPUT } from "./options.js";
export { markdown as proseAsMarkdown } from "./render/phrases.js";
export { renderAuditReport } from "./render/report.js";
export { findingsAsText, type Palette } from "./render/text.js";
export { findingsAsMarkdown, renderCoupling } from "./render/verdict.js";
export { type CouplingFinding, type CouplingResult, couplingResultSchema } from "./result.js";
