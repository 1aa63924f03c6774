export type { ForgeAddress } from "./api/address.js";
export { type Forge, type ForgeOptions, openForge } from "./api/client.js";
export { type Issue, listIssues } from "./api/issues.js";
/** @internal */
export * from "./internal.js";
