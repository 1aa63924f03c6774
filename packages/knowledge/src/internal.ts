// For the other Poise packages only. The published types leave these out: see docs/versioning.md.

export { logistic, modelOf } from "./change/confidence.js";
export { findLeftBehind } from "./change/left-behind.js";
export { HISTORY_LENGTH } from "./change/measures.js";
export { decodeStatements, keysOfStatements, statementCollector, statementsInText } from "./copies/all.js";
export { type Copy, findCopies } from "./copies/find.js";
export type { CopySite, Places, Statement } from "./copies/statement.js";
export { walkHistory } from "./history/walk.js";
export { claimCollector, indexCollector } from "./kinds/all.js";
export type { Measures } from "./kinds/kind.js";
export { unitCollector } from "./kinds/logic/collect.js";
export type { Fragment } from "./kinds/logic/fragments.js";
export { type Endpoint, EVENT_NAME, endpointCollector, routeKey } from "./kinds/route/endpoints.js";
export { setCollector } from "./kinds/set/collect.js";
export type { Shape } from "./kinds/shape/collect.js";
export { fieldCopies } from "./kinds/shape/copies.js";
export { tableCollector } from "./kinds/table/collect.js";
export { type LeftBehind, leftBehindSchema } from "./model.js";
export { renderMatches, renderReplay } from "./render/text.js";
export { LEFT_BEHIND } from "./store/acceptances.js";
export { KeyTable } from "./store/key-table.js";
export { type Library, openLibrary, SOURCE as KNOWLEDGE_SOURCE } from "./store/library.js";
export { findScope, viewOf } from "./store/scope.js";
export { hashText, overlapOf, topicOf } from "./support/compare.js";
export { nameGivenBy } from "./support/naming.js";
export { code, listOf, nameKey, singular, subjectsOf, wordsOf } from "./support/prose.js";
