export { renderCodeQuality } from "./gitlab/render.js";
export type { HtmlOptions } from "./html/options.js";
export { renderHtml } from "./html/render.js";
export { renderSarif, type SarifOptions } from "./sarif/render.js";
export type { SavedResult } from "./saved-result.js";
export { citedFiles, type Sources } from "./sources.js";
