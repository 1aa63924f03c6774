// For the other Poise packages only. The published types leave these out: see docs/versioning.md.
export { findIntroducedSmells } from "./change/introduced.js";
