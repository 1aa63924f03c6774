// For the other Poise packages only. The published types leave these out: see docs/versioning.md.

export { modelOf } from "./change/confidence.js";
export { findLeftBehind } from "./change/left-behind.js";
export { HISTORY_LENGTH } from "./change/measures.js";
export { walkHistory } from "./history/walk.js";
export { indexCollector } from "./kinds/all.js";
export { type Limit, limitCollector } from "./kinds/limit/collect.js";
export { isFigure } from "./kinds/logic/checks.js";
export { unitCollector } from "./kinds/logic/collect.js";
export type { Fragment } from "./kinds/logic/fragments.js";
export { type Check, type Routine, routineCollector } from "./kinds/logic/routines.js";
export { patternCollector } from "./kinds/pattern/collect.js";
export { type Endpoint, endpointCollector, routeKey } from "./kinds/route/endpoints.js";
export { BY_REFERENCE } from "./kinds/set/constraints.js";
export { type Shape, shapeCollector } from "./kinds/set/declarations.js";
export { tableCollector } from "./kinds/table/collect.js";
export { type Query, queryCollector } from "./kinds/table/queries.js";
export { type LeftBehind, leftBehindSchema } from "./model.js";
export { renderMatches, renderReplay } from "./render/text.js";
export { LEFT_BEHIND } from "./store/acceptances.js";
export { type Library, openLibrary, SOURCE as KNOWLEDGE_SOURCE } from "./store/library.js";
export { findScope } from "./store/scope.js";
export { describeGap, fingerprintOf, hashText, overlapOf, topicOf, topicOfFile } from "./support/compare.js";
export { nameGivenBy } from "./support/naming.js";
export { PLATFORM_NAMES, PLATFORM_VALUES } from "./support/platform.js";
export { code, listOf, nameKey, singular, subjectsOf, wordsOf } from "./support/prose.js";
