import { type CouplingFinding, type CouplingResult, LEFT_BEHIND_ADVICE, sharedBullets } from "@x/assess-coupling";
import { escapeMarkdown, type Location, placeName } from "@x/core";
import type { Finding } from "@x/forge";
import { clip, placeWriter, prose } from "../review/markdown.js";
import { blockingEdits, type CheckFinding, type ReviewResult, type Smell } from "../review/result.js";

type Breach = NonNullable<CouplingResult["violations"]>[number];
type LeftBehind = NonNullable<CouplingResult["change"]>["oneSidedEdits"][number];

const LONGEST_LINE = 1000;
const LEVELS = { critical: "error", significant: "warning", tolerable: "notice" } as const;

/** The worst first within each level. */
export function notesOf(review: ReviewResult): Finding[] {
  const { architecture, smells, checks = [] } = review;
  const blocking = new Set(blockingEdits(review));
  const { findings = [], violations = [], change } = architecture.result ?? {};
  const changed = new Set(change?.files);
  return [
    ...findings.map((finding) => couplingNote(finding, changed)),
    ...violations.map((breach) => breachNote(breach, changed)),
    ...(change?.oneSidedEdits ?? []).map((edit) => leftBehindNote(edit, blocking.has(edit))),
    ...checks.flatMap((check) => (check.result ?? []).map((finding) => checkNote(finding, check))),
    ...(smells?.result ?? []).map(smellNote),
  ].map((note) => ({ ...note, lines: note.lines.map((line) => clip(line, LONGEST_LINE)) }));
}

/** On the end that the change touches, since only that one shows in the diff. */
function couplingNote(finding: CouplingFinding, changed: ReadonlySet<string>): Finding {
  const { id, severity, summary, proposal, shared, evidence } = finding;
  const ends = shared[0]?.evidence ?? evidence;
  const place = changedEnd(ends, changed);
  const other = place === ends.at(-1) ? ends[0] : ends.at(-1);
  const title = `Poise: ${severity} coupling`;
  return {
    id,
    level: LEVELS[severity],
    title,
    lines: [summary, ...(other && other !== place ? [`Other end: ${placeName(other)}`] : []), `Next: ${proposal}`],
    place,
    places: [...shared.flatMap((item) => item.evidence), ...evidence],
    paragraphs: (link) => [
      lead(title, summary),
      sharedBullets(finding, { place: placeWriter(link), prose }).join("\n"),
      next(proposal),
    ],
  };
}

function breachNote(breach: Breach, changed: ReadonlySet<string>): Finding {
  const { id, rule, forbidden, summary, proposal, evidence } = breach;
  return {
    id,
    level: forbidden ? "error" : "warning",
    title: `Poise: ${rule}`,
    lines: [summary, `Next: ${proposal}`],
    place: changedEnd(evidence, changed),
    places: evidence,
    paragraphs: () => [lead(`Poise: rule ${rule}${forbidden ? ", blocking" : ""}`, summary), next(proposal)],
  };
}

function leftBehindNote(edit: LeftBehind, isBlocking: boolean): Finding {
  const { id = "", subject, confidence, edited, untouched } = edit;
  const title = "Poise: left behind";
  const weight = isBlocking ? "blocking" : `${confidence} confidence`;
  return {
    // Each place has its own discussion, which goes on whether or not the id has to tell it from another.
    id: `${id.replace(/#.*/, "")}:${untouched.symbol ?? subject}`,
    level: isBlocking ? "error" : confidence === "low" ? "notice" : "warning",
    title,
    lines: [edit.difference, `Other end: ${placeName(untouched)}`, `Next: ${LEFT_BEHIND_ADVICE}`],
    place: edited,
    places: [edited],
    paragraphs: (link) => [
      `${lead(`${title}, ${weight}`, edit.difference)}\n- Left behind: ${placeWriter(link)(untouched)}`,
      next(LEFT_BEHIND_ADVICE),
    ],
  };
}

function checkNote(finding: CheckFinding, { name, blocks }: { name: string; blocks: boolean }): Finding {
  const { id, message } = finding;
  const title = `Poise: ${name}`;
  return {
    id,
    level: blocks ? "error" : "warning",
    title,
    lines: [message],
    place: finding,
    places: [finding],
    paragraphs: () => [lead(escapeMarkdown(title) + (blocks ? ", blocking" : ""), message)],
  };
}

function smellNote(smell: Smell): Finding {
  const { id, detector, message, proposal } = smell;
  const title = `Poise: ${detector}`;
  return {
    id,
    level: "notice",
    title,
    lines: [message, `Next: ${proposal}`],
    place: smell,
    places: [smell],
    paragraphs: () => [lead(title, message), next(proposal)],
  };
}

const lead = (title: string, text: string): string => `**${title}** — ${prose(text)}`;
const next = (advice: string): string => `Next: ${prose(advice)}`;

function changedEnd(ends: readonly Location[], changed: ReadonlySet<string>): Location | undefined {
  return ends.find(({ file }) => changed.has(file)) ?? ends[0];
}
