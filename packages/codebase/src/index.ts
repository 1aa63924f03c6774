export { type CodebaseOptions, readCodebase } from "./codebase.js";
export type { Change } from "./git/change.js";
export type { Refs, Revision } from "./git/refs.js";
/** @internal */
export * from "./internal.js";
export type { FileRole } from "./layout/roles.js";
export type { Codebase } from "./model.js";
export type { Repo } from "./repo/repo.js";
export type { Wanted, WordSearch } from "./repo/word-index.js";
export type { Resolution } from "./resolve/resolver.js";
export type { CodeSymbol } from "./resolve/symbols.js";
export { snapshotOfRef } from "./snapshot/git-ref.js";
export { snapshotOfFiles } from "./snapshot/memory.js";
export type { Snapshot } from "./snapshot/snapshot.js";
export { snapshotOfWorkTree } from "./snapshot/work-tree.js";
