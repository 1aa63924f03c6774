import { type Codebase, type History, leavesRoot } from "@x/codebase";
import { type Acceptance, type Diagnostic, warnOfMissingReason } from "@x/core";
import type { KnownFile } from "../claim.js";
import type { SuppliedLink } from "../kinds/kind.js";
import type { LeftBehind } from "../model.js";
import { type View, viewOf } from "../store/scope.js";
import { mayBeText } from "../support/formats.js";
import { createMeasurer, SHORT_HISTORY } from "./measures.js";
import { traceChange } from "./trace.js";
import { diagnosticsIn, toWarnings } from "./warnings.js";

export interface LeftBehindQuestion {
  base: Codebase;
  head: Codebase;
  /** The paths that differ. */
  changed: readonly string[];
  /** Reads the commits up to the base. Absent where the files come from no repository. */
  history?(): Promise<History | undefined>;
  supplied?: readonly SuppliedLink[];
  accept?: readonly Acceptance[];
}

export interface LeftBehindReport {
  /** The surest first. */
  open: LeftBehind[];
  accepted: (LeftBehind & { reason: string })[];
  diagnostics: Diagnostic[];
}

/** The places that stated the same as something that the change edits, and did not follow. */
export async function findLeftBehind(question: LeftBehindQuestion): Promise<LeftBehindReport> {
  const { base, head } = question;
  const view = viewOf(head.snapshot);
  const supplied = question.supplied?.map((link) => ({
    ...link,
    evidence: link.evidence.map((place) => ({ ...place, file: view.toRepo(place.file) })),
  }));
  const changed = question.changed.map(view.toRepo).filter(mayBeText).sort();
  const tracing = traceChange({ base: base.whole ?? base, head: head.whole ?? head, changed, supplied });
  const { traces, files } = tracing;
  const diagnostics = diagnosticsIn(view, tracing);
  const isLagging = traces.some(({ state }) => typeof state !== "string");
  const history = isLagging ? await question.history?.() : undefined;
  const lacksHistory = question.history && (!history || (history.shallow && history.commits.length < SHORT_HISTORY));
  if (lacksHistory && isLagging) diagnostics.push(NO_HISTORY);
  const warnings = toWarnings(traces, createMeasurer(tracing, history?.commits ?? []), view, question.accept);
  return {
    open: warnings.flatMap(({ entry, acceptedBecause }) => (acceptedBecause ? [] : entry)),
    accepted: warnings.flatMap(({ entry, acceptedBecause: reason }) => (reason ? { ...entry, reason } : [])),
    diagnostics: [...diagnostics, ...files.flatMap(({ after: file }) => (file ? withoutReason(file, view) : []))],
  };
}

const NO_HISTORY: Diagnostic = {
  level: "warning",
  code: "no-history",
  message:
    "This clone lacks the history of its files, so what was left behind was judged without knowing which files usually change together. If it is shallow, run `git fetch --unshallow` (in GitHub Actions, check out with fetch-depth: 0).",
};

function withoutReason({ path, acceptances }: KnownFile, view: View): Diagnostic[] {
  const file = view.fromRepo(path);
  const bare = acceptances.filter(({ reason }) => !reason && !leavesRoot(file));
  return bare.map((comment) => warnOfMissingReason(comment, file));
}
