import { type CouplingFinding, differenceOf, LEFT_BEHIND_ADVICE } from "@x/assess-coupling";
import type { Note } from "@x/forge";
import { clip, placeName } from "../review/markdown.js";
import { blockingEdits, type ReviewResult } from "../review/result.js";

const LONGEST_LINE = 1000;
const LEVELS = { critical: "error", significant: "warning", tolerable: "notice" } as const;

/** The worst first within each level. */
export function notesOf(review: ReviewResult): Note[] {
  const { architecture, smells } = review;
  const blocking = new Set(blockingEdits(review));
  const { findings = [], violations = [], change } = architecture.result ?? {};
  const changed = new Set(change?.files);
  return [
    ...findings.map((finding) => findingNote(finding, changed)),
    ...violations.map(
      ({ rule, forbidden, summary, proposal, evidence }): Note => ({
        level: forbidden ? "error" : "warning",
        title: `Poise: ${rule}`,
        lines: [summary, `Next: ${proposal}`],
        place: evidence.find(({ file }) => changed.has(file)) ?? evidence[0],
      }),
    ),
    ...(change?.oneSidedEdits ?? []).map(
      (edit): Note => ({
        level: blocking.has(edit) ? "error" : edit.confidence === "low" ? "notice" : "warning",
        title: "Poise: left behind",
        lines: [differenceOf(edit), `Other end: ${placeName(edit.untouched)}`, `Next: ${LEFT_BEHIND_ADVICE}`],
        place: edit.edited,
      }),
    ),
    ...(smells?.result ?? []).map(
      (smell): Note => ({
        level: "notice",
        title: `Poise: ${smell.detector}`,
        lines: [smell.message, `Next: ${smell.proposal}`],
        place: smell,
      }),
    ),
  ].map((note) => ({ ...note, lines: note.lines.map((line) => clip(line, LONGEST_LINE)) }));
}

/** On the end that the change touches, since only that one shows in the diff. */
function findingNote(finding: CouplingFinding, changed: ReadonlySet<string>): Note {
  const { severity, summary, proposal, shared, evidence } = finding;
  const ends = shared[0]?.evidence ?? evidence;
  const place = ends.find(({ file }) => changed.has(file)) ?? ends[0];
  const other = place === ends.at(-1) ? ends[0] : ends.at(-1);
  return {
    level: LEVELS[severity],
    title: `Poise: ${severity} coupling`,
    lines: [summary, ...(other && other !== place ? [`Other end: ${placeName(other)}`] : []), `Next: ${proposal}`],
    place,
  };
}
