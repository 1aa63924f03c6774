export { type ErrorCode, isPoiseError, PoiseError } from "./errors.js";
/** @internal */
export * from "./internal.js";
export type {
  Acceptance,
  Diagnostic,
  Evidence,
  Location,
  Progress,
  ReportItem,
  ResultEnvelope,
  RunControls,
} from "./model.js";
