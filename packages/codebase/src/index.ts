export { type FactCache, openFactCache } from "./cache/cache.js";
export { type Codebase, type CodebaseOptions, readCodebase } from "./codebase.js";
export { serveCollectors } from "./facts/serve.js";
export { type Change, changedFiles, openChange } from "./git/change.js";
export { type Commit, type History, readHistory } from "./git/history.js";
export { type Component, type Components, findComponents } from "./layout/components.js";
export type { Package } from "./layout/packages.js";
export type { FileRole } from "./layout/roles.js";
export { type Publication, type Surface, surfaceOf } from "./layout/surface.js";
export {
  type Declaration,
  type ExportFact,
  type ImportedName,
  type ImportFact,
  type ModuleFacts,
  WHOLE_MODULE,
} from "./module/facts.js";
export { folderOf, isWithin, joinPath, nameOf, pathBelow } from "./paths.js";
export type { Entry } from "./resolve/entries.js";
export type { Resolution } from "./resolve/resolver.js";
export type { CodeSymbol } from "./resolve/symbols.js";
export { snapshotOfRef } from "./snapshot/git-ref.js";
export { snapshotOfFiles } from "./snapshot/memory.js";
export type { Snapshot } from "./snapshot/snapshot.js";
export { snapshotOfWorkTree } from "./snapshot/work-tree.js";
export type { Collector, NodeOf, ParsedFile, SyntaxNode, Visitors } from "./syntax/collector.js";
export { boundNames, dottedName, keyName, stringValue, unwrap } from "./syntax/nodes.js";
