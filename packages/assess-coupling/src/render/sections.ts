// What the lists beside the coupling findings say.
import { code, firstOf } from "@x/core";
import { LEFT_BEHIND } from "@x/knowledge";
import type { CouplingResult } from "../result.js";
import type { Violation } from "../rules/violation.js";
import { type Section, TEXT } from "./layout.js";

const SITES_SHOWN = 6;

export const LEFT_BEHIND_ADVICE = `Make the matching edit. If the two differ on purpose, put the comment \`poise-accept ${LEFT_BEHIND}: REASON\` above the place left behind.`;

export const acceptedRemark = ({ id, reason }: { id: string; reason: string }): string =>
  `Accepted: ${code(id)} (${reason})`;

export const leftBehindSection = ({ change }: CouplingResult): Section => ({
  heading: "Left behind",
  entries: (change?.oneSidedEdits ?? []).map(({ confidence, kind, difference, edited, untouched }) => ({
    label: confidence,
    tone: confidence === "high" ? "significant" : "tolerable",
    title: difference,
    // An old migration is never to be edited.
    places: { Changed: edited, [kind === "migration" ? "Compared with" : "Left behind"]: untouched },
  })),
  others: ["more place", "more places"],
  advice: `Next: ${LEFT_BEHIND_ADVICE}`,
});

export const leadsSection = ({ change }: CouplingResult): Section => ({
  heading: "Leads",
  intro:
    "Of the places that share rare words or structure with an edit, these are the likeliest. They are hints, and most need no change.",
  entries: (change?.leads ?? []).map(({ reason, edited, untouched, answer }) => ({
    label: answer?.choice,
    title: reason,
    places: { Changed: edited, "Look at": untouched },
  })),
});

export const brokenSection = ({ broken = [], acceptedBroken = [] }: CouplingResult): Section => ({
  heading: "Broken",
  entries: broken.map(({ id, use, message }) => ({ title: message, places: { "Used at": use }, id })),
  others: ["more name", "more names"],
  advice: "Next: Define the name, or correct its use. If it is meant so, list its id under `accept` in poise.yaml.",
  remarks: acceptedBroken.map(acceptedRemark),
});

export const rulesSection = ({ violations = [], acceptedViolations = [] }: CouplingResult): Section => ({
  heading: "Rules",
  entries: violations.map((violation) => ({
    label: `${violation.rule}${violation.forbidden ? ", forbidden" : ""}`,
    tone: violation.forbidden ? "critical" : "tolerable",
    title: violation.summary,
    details: (style) => importLines(violation, style),
    advice: [`Next: ${violation.proposal}`],
    id: violation.id,
  })),
  others: ["more breach", "more breaches"],
  advice:
    "To live with one, put `// poise-accept RULE: REASON` above its import, or list its id under `accept` in poise.yaml.",
  remarks: acceptedViolations.map(acceptedRemark),
});

/** A line for each of the leading imports of a breach. */
export function importLines({ evidence }: Violation, { place, prose } = TEXT): string[] {
  return firstOf(evidence, SITES_SHOWN, (site) => {
    const remark = [site.symbol && `imports ${code(site.symbol)}`, site.note && `(${site.note})`];
    return `${place(site)} ${prose(remark.filter(Boolean).join(" "))}`;
  });
}
