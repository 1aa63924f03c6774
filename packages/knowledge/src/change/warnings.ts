import { leavesRoot, nameOf } from "@x/codebase";
import { type Acceptance, compareText, type Evidence, trackAcceptances } from "@x/core";
import type { Site } from "../claim.js";
import type { Measures } from "../kinds/kind.js";
import type { LeftBehind } from "../model.js";
import { commentAt, LEFT_BEHIND } from "../store/acceptances.js";
import type { View } from "../store/scope.js";
import { code } from "../support/prose.js";
import { CONFIDENCES, chanceOf, confidenceOf, modelOf } from "./confidence.js";
import type { Trace } from "./trace.js";

export interface Warning {
  entry: LeftBehind;
  trace: Trace;
  /** Why the two differ on purpose. */
  acceptedBecause?: string;
}

/** Places this close together are mended together. */
const NEARBY_LINES = 3;
/** A long list of guesses hides the one that is right. */
const MOST_FILES_WITH_LOW = 3;

function evidenceAt(file: string, { line, endLine, symbol }: Site): Evidence {
  return { file, line, endLine: endLine === line ? undefined : endLine, symbol: symbol || undefined };
}

/** As short as tells the two files apart: `mail/labels.ts`. */
function placeOf({ edited, other }: Trace): string {
  if (edited.path === other.path) return "the same file";
  const parts = other.path.split("/");
  let shown = Math.min(2, parts.length);
  while (
    shown < parts.length &&
    nameOf(edited.path) === nameOf(other.path) &&
    edited.path.endsWith(parts.slice(-shown).join("/"))
  )
    shown++;
  return code(parts.slice(-shown).join("/"));
}

/** One warning for each place that lags, the surest first. */
export function toWarnings(
  traces: readonly Trace[],
  measure: (trace: Trace) => Measures,
  { fromRepo }: View,
  accept: readonly Acceptance[] = [],
): Warning[] {
  const candidates = traces
    // What the change does elsewhere in the repo is left to the review of that place.
    .filter(({ edited }) => !leavesRoot(fromRepo(edited.path)))
    .flatMap((trace) => {
      const { link, state } = trace;
      if (typeof state === "string") return [];
      const [model, measures] = [modelOf(link), measure(trace)];
      const chance = chanceOf(model, measures);
      const confidence = confidenceOf(model, measures, chance);
      return confidence ? { trace, site: state, chance, confidence } : [];
    })
    .sort(
      (a, b) =>
        CONFIDENCES.indexOf(a.confidence) - CONFIDENCES.indexOf(b.confidence) ||
        b.chance - a.chance ||
        compareText(a.trace.other.path, b.trace.other.path) ||
        a.site.line - b.site.line,
    );

  const acceptances = trackAcceptances(accept);
  const told = new Map<string, Site[]>();
  return candidates.flatMap(({ trace, site, confidence }): Warning[] => {
    const { link, edited, other } = trace;
    const earlier = told.get(other.path) ?? [];
    if (earlier.some((known) => isSamePlace(known, site))) return [];
    if (confidence === "low" && (earlier.length > 0 || told.size >= MOST_FILES_WITH_LOW)) return [];
    told.set(other.path, [...earlier, site]);
    const id = [LEFT_BEHIND, ...[edited.path, other.path].map(fromRepo).sort(compareText)].join(":");
    const entry = {
      id,
      subject: link.subject || nameOf(edited.path),
      edited: evidenceAt(fromRepo(edited.path), link.edited),
      untouched: evidenceAt(fromRepo(other.path), site),
      kind: link.kind,
      confidence,
      difference: link.difference(placeOf(trace)),
    };
    const acceptance =
      commentAt(acceptances, other, site) ?? commentAt(acceptances, edited, link.edited) ?? acceptances.inConfig([id]);
    return [{ entry, trace, acceptedBecause: acceptance?.reason }];
  });
}

function isSamePlace(a: Site, b: Site): boolean {
  const touches = a.line <= (b.endLine ?? b.line) + NEARBY_LINES && b.line <= (a.endLine ?? a.line) + NEARBY_LINES;
  return touches || (a.symbol !== undefined && a.symbol === b.symbol);
}
