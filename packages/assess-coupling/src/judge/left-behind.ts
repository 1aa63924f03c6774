import { type Change, trackMoves } from "@x/codebase";
import { covers, type Diagnostic, type Evidence } from "@x/core";
import { findLeftBehind, HISTORY_LENGTH, type LeftBehind } from "@x/knowledge";
import type { Survey } from "../context/survey.js";
import { endsOf, type Link } from "../model/link.js";
import type { ChangeReport } from "../result.js";
import type { Assessment, Run } from "./assessment.js";
import { startsToDrift } from "./drift.js";
import { findingId, itemId } from "./ids.js";

export interface LeftBehindRows extends Pick<ChangeReport, "oneSidedEdits" | "acceptedEdits"> {
  diagnostics: Diagnostic[];
}

/** The places that the change should have edited too. */
export async function leftBehindBy(
  change: Change,
  base: Assessment,
  head: Survey,
  { settings, repo, controls }: Run,
): Promise<LeftBehindRows> {
  const { commit } = change.base;
  const { fileAtHead } = trackMoves(base.survey.codebase.snapshot, head.codebase.snapshot);
  const sides = { base: base.survey, head, changed: new Set(change.files), fileAtHead };
  // The rules of the base that stand in two places, of which the change edits one.
  const drifting = base.links.filter(
    (link) => startsToDrift(sides, link) && link.mechanism.advise && base.judge(link).verdict,
  );
  const { open, accepted, diagnostics } = await findLeftBehind({
    base: base.survey.codebase,
    head: head.codebase,
    changed: change.files,
    history: commit === undefined ? undefined : () => repo.history(commit, { limit: HISTORY_LENGTH, ...controls }),
    supplied: [
      ...(settings.relationships ?? []),
      // The search finds copies by their text, and so misses a rule in other words.
      ...drifting.map((link) => ({ subject: link.subject, evidence: endsOf(link), isRestated: true })),
    ],
    accept: settings.accept ?? [],
  });
  const copies = base.links.filter((link) => link.mechanism.kind === "copy" && base.judge(link).verdict);
  const copyAt = (entry: LeftBehind): Link | undefined => {
    const isAt = (place: Evidence, end: Evidence): boolean =>
      covers(end, place) || (end.file === place.file && end.symbol === place.symbol);
    return copies.find((link) =>
      [entry.edited, entry.untouched].every((place) => endsOf(link).some((end) => isAt(place, end))),
    );
  };
  // Two ends of a coupling finding go by its id, or by that of their item in it. `explain` takes either.
  const found = open.map(copyAt);
  const oneSidedEdits = open.map((entry, index) => {
    const copy = found[index];
    const isUnique = (idOf: (link: Link) => string): boolean =>
      found.filter((other) => copy && other && idOf(other) === idOf(copy)).length === 1;
    const idOf = [findingId, itemId].find(isUnique);
    return copy && idOf ? { ...entry, id: idOf(copy) } : entry;
  });
  return { oneSidedEdits, acceptedEdits: accepted, diagnostics };
}
