export { groupBy, memoize } from "./collections.js";
export { type ErrorCode, isPoiseError, messageOf, PoiseError } from "./errors.js";
export {
  type Acceptance,
  acceptanceSchema,
  type Diagnostic,
  diagnosticSchema,
  type Evidence,
  evidenceSchema,
  type Location,
  locationSchema,
  type Progress,
  type ReportItem,
  type ResultEnvelope,
  type RunControls,
  reportItemSchema,
  resultEnvelopeSchema,
} from "./model.js";
export { compareText, countOf, escapeMarkdown, escapeMermaid, escapeTerminal, markdownCode } from "./text.js";
export { describeViolation, nearestWord, parseOptions, type Violation } from "./validation.js";
