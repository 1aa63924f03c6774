import type { Change } from "@x/codebase";
import { covers, type Diagnostic, type Evidence } from "@x/core";
import { findLeftBehind, type LeftBehind } from "@x/knowledge";
import { endsOf, type Link } from "../model/link.js";
import type { ChangeReport } from "../result.js";
import { type Assessment, type ChangeRun, rolesOf } from "./assessment.js";
import { findingId } from "./ids.js";

interface LeftBehindRows extends Pick<ChangeReport, "oneSidedEdits" | "acceptedEdits"> {
  diagnostics: Diagnostic[];
}

/** The places that the change should have edited too. */
export async function leftBehindBy(
  change: Change,
  base: Assessment,
  drifting: readonly Link[],
  { settings, library, history }: ChangeRun,
): Promise<LeftBehindRows> {
  const { open, accepted, diagnostics } = await findLeftBehind(
    {
      ...rolesOf(settings),
      before: change.base.snapshot,
      after: change.head.snapshot,
      history,
      supplied: [
        ...(settings.relationships ?? []),
        // The index finds copies by their text, and so misses a rule in other words.
        ...drifting.map((link) => ({ subject: link.subject, evidence: endsOf(link), isRestated: true })),
      ],
      accept: settings.accept ?? [],
    },
    library,
  );
  const copies = base.links.filter((link) => link.mechanism.kind === "copy" && base.judge(link).verdict);
  // Two ends of a coupling finding go by its id, which `explain` takes.
  const withFindingId = (entry: LeftBehind): LeftBehind => {
    const isAt = (place: Evidence, end: Evidence): boolean =>
      covers(end, place) || (end.file === place.file && end.symbol === place.symbol);
    const copy = copies.find((link) =>
      [entry.edited, entry.untouched].every((place) => endsOf(link).some((end) => isAt(place, end))),
    );
    return copy ? { ...entry, id: findingId(copy) } : entry;
  };
  return { oneSidedEdits: open.map(withFindingId), acceptedEdits: accepted, diagnostics };
}
