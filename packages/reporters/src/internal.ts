// For the other Poise packages only. The published types leave these out: see docs/versioning.md.
export { renderCodeQuality } from "./gitlab/render.js";
