import { leavesRoot, nameOf } from "@x/codebase";
import { type Acceptance, code, compareText, type Diagnostic, type Evidence, groupBy, trackAcceptances } from "@x/core";
import type { Site } from "../claim.js";
import type { Measures } from "../kinds/kind.js";
import type { LeftBehind } from "../model.js";
import { LEFT_BEHIND } from "../store/acceptances.js";
import type { View } from "../store/scope.js";
import { acceptingComment } from "./accept.js";
import { CONFIDENCES, chanceOf, confidenceOf, modelOf } from "./confidence.js";
import { type Candidate, isRepeat } from "./repeats.js";
import type { Trace, Tracing } from "./trace.js";

export interface Warning {
  entry: LeftBehind;
  trace: Trace;
  /** Why the two differ on purpose. */
  acceptedBecause?: string;
}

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
  { repo, fromRepo }: View,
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
  const told = new Map<string, Candidate[]>();
  const repeats: Candidate[] = [];
  const warnings = candidates.flatMap(({ trace, site, confidence }): Warning[] => {
    const { link, edited, other } = trace;
    const earlier = told.get(other.path) ?? [];
    if (confidence === "low" && (earlier.length > 0 || told.size >= MOST_FILES_WITH_LOW)) return [];
    const entry = {
      id: [LEFT_BEHIND, ...[edited.path, other.path].map(fromRepo).sort(compareText)].join(":"),
      subject: link.subject || nameOf(edited.path),
      edited: evidenceAt(fromRepo(edited.path), link.edited),
      untouched: evidenceAt(fromRepo(other.path), site),
      kind: link.kind,
      confidence,
      difference: link.difference(placeOf(trace), other),
    };
    const acceptance =
      acceptingComment(trace, site, { traces, paths: repo.files }) ?? acceptances.inConfig([fullIdOf(entry), entry.id]);
    const candidate = { trace, site, acceptedBecause: acceptance?.reason };
    // Copied code is the roughest view of an edit, so it yields to any other.
    const rivals =
      link.kind === "logic" ? [...earlier, ...repeats.filter((each) => each.trace.other === other)] : earlier;
    if (rivals.some((known) => isRepeat(known, candidate))) {
      if (link.kind !== "logic") repeats.push(candidate);
      return [];
    }
    told.set(other.path, [...earlier, candidate]);
    return [{ entry, trace, acceptedBecause: acceptance?.reason }];
  });
  distinguishIds(warnings.map(({ entry }) => entry));
  // An id with a number is known only now.
  for (const warning of warnings) warning.acceptedBecause ??= acceptances.inConfig([warning.entry.id])?.reason;
  return warnings;
}

/** Those that bear on the folder under review, with their paths from there. */
export function diagnosticsIn({ fromRepo }: View, { diagnostics }: Tracing): Diagnostic[] {
  return diagnostics
    .map((each) => (each.file ? { ...each, file: fromRepo(each.file) } : each))
    .filter(({ file }) => !file || !leavesRoot(file));
}

const fullIdOf = ({ id, untouched, subject }: LeftBehind): string => `${id}#${untouched.symbol ?? subject}`;

/** An id names two files. Where they have several warnings, each gets the name of its place too, and then a number. */
function distinguishIds(entries: readonly LeftBehind[]): void {
  for (const ofPair of groupBy(entries, ({ id }) => id).values()) {
    if (ofPair.length === 1) continue;
    for (const [id, namesakes] of groupBy(ofPair, fullIdOf)) {
      namesakes.sort((a, b) => a.untouched.line - b.untouched.line);
      for (const [index, entry] of namesakes.entries()) entry.id = index === 0 ? id : `${id}~${index + 1}`;
    }
  }
}
