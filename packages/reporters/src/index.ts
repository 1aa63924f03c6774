export type { HtmlOptions } from "./html/options.js";
export { renderHtml } from "./html/render.js";
/** @internal */
export * from "./internal.js";
export { renderSarif, type SarifOptions } from "./sarif/render.js";
export type { SavedResult } from "./saved-result.js";
export { citedFiles, type Sources } from "./sources.js";
