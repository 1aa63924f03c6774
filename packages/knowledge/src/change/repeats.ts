// Several kinds may see one edit, and several edits may ask the same of one place. Each is worth one warning.
import type { Site } from "../claim.js";
import type { Trace } from "./trace.js";

export interface Candidate {
  trace: Trace;
  /** Where the other end lags. */
  site: Site;
  acceptedBecause?: string;
}

/** Two kinds may place one thing this many lines apart. */
const NEARBY_LINES = 3;

/** Whether two candidates in one file ask for the same mend. */
export function isRepeat(a: Candidate, b: Candidate): boolean {
  const [ours, theirs] = [a.trace.link, b.trace.link];
  const isSameKind = ours.kind === theirs.kind;
  if (isSameKind) {
    if (ours.other === theirs.other) return ours.mend === theirs.mend;
    // Several lines of one function that follow from one edit, unless only some of them are accepted.
    const isOneEdit = ours.kind === "logic" || a.trace.fellows === b.trace.fellows;
    const isOneSymbol = a.site.symbol !== undefined && a.site.symbol === b.site.symbol;
    if (isOneEdit && isOneSymbol && a.acceptedBecause === b.acceptedBecause) return true;
    if (ours.kind === "logic") return overlap(a.site, b.site);
    // Two claims on one line stand side by side.
    if (isOneLine(a.site) && isOneLine(b.site)) return false;
  }
  if (a.trace.edited !== b.trace.edited) return overlap(a.site, b.site);
  return overlap(ours.edited, theirs.edited) && overlap(a.site, b.site, isSameKind ? 0 : NEARBY_LINES);
}

const isOneLine = ({ line, endLine = line }: Site): boolean => line === endLine;

export function overlap(a: Site, b: Site, slack = 0): boolean {
  return a.line <= (b.endLine ?? b.line) + slack && b.line <= (a.endLine ?? a.line) + slack;
}
