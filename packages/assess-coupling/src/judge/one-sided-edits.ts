import { DETECTORS } from "../detectors/index.js";
import { endsOf, type Link, type Site } from "../model/link.js";
import type { ChangeReport } from "../result.js";
import type { Assessment } from "./assessment.js";
import { findingId, toEvidence } from "./findings.js";

interface Edits extends Pick<ChangeReport, "oneSidedEdits"> {
  /** Copies whose ends all still exist, whether or not they still look alike. */
  drifting: Set<Link>;
}

const kindOf = ({ fingerprint }: Site): string | undefined => fingerprint?.split(":")[0];

/** Starts from the copies of the base, because the edit may be just what stops two of them from looking alike. */
export function findOneSidedEdits(
  base: Assessment,
  head: Assessment,
  changed: ReadonlySet<string>,
  fileAtHead: (file: string) => string,
): Edits {
  const stateOf = (site: Site): { edited: boolean; site: Site } | undefined => {
    if (!changed.has(site.file)) return { edited: false, site };
    const candidates = DETECTORS.flatMap(
      (detector) => detector.candidatesIn?.(head.survey, fileAtHead(site.file)) ?? [],
    ).filter((other) => kindOf(other) === kindOf(site));
    const isIntact = (other: Site): boolean =>
      other.fingerprint === site.fingerprint ||
      (site.partial === true && other.decisions?.includes(site.decisions ?? "") === true);
    const namesakes = candidates.filter(({ symbol }) => symbol === site.symbol);
    const intact = (namesakes.length > 0 ? namesakes : candidates).find(isIntact);
    const [nearest] = namesakes.sort((a, b) => Math.abs(a.line - site.line) - Math.abs(b.line - site.line));
    const now = intact ?? nearest;
    return now && { edited: !intact, site: now };
  };

  const drifting = new Set<Link>();
  const edits = new Map<string, Edits["oneSidedEdits"][number]>();
  for (const link of base.links) {
    const ends = endsOf(link);
    if (link.mechanism.kind !== "copy" || !link.verdict || !ends.some(({ file }) => changed.has(file))) continue;
    const states = ends.map(stateOf);
    if (!states.includes(undefined)) drifting.add(link);
    const origin = states.at(-1);
    for (const copy of states.slice(0, -1)) {
      if (!copy || !origin || copy.edited === origin.edited) continue;
      const [edited, untouched] = copy.edited ? [copy.site, origin.site] : [origin.site, copy.site];
      // Catching up with the other copy is the mend, not the fault.
      if (edited.fingerprint === untouched.fingerprint) continue;
      const edit = {
        id: findingId(link),
        subject: edited.symbol ?? link.subject,
        edited: toEvidence(edited),
        untouched: toEvidence(untouched),
      };
      edits.set([edited.file, edited.symbol, untouched.file, untouched.symbol].join("\0"), edit);
    }
  }
  return { oneSidedEdits: [...edits.values()], drifting };
}
