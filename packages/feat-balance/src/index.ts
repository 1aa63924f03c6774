export { featBalance, featBalanceDetails } from "./feat-balance.js";
/** @internal */
export * from "./internal.js";
export { type Feature, featureSchema } from "./model/feature.js";
export { type FeatBalanceOptions, featBalanceConfigSchema } from "./model/options.js";
export { type FeatBalanceDetails, type FeatBalanceReport, featBalanceReportSchema } from "./model/report.js";
export { DEFAULT_THRESHOLDS, type Thresholds } from "./model/thresholds.js";
export { renderMarkdown } from "./render/markdown.js";
export { renderText } from "./render/text.js";
export { renderYaml } from "./render/yaml.js";
