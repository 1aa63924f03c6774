// A change's result as a forge shows it: with links to the code, and cut to fit.
import { code, countOf, firstOf, markdownDetails } from "@x/core";
import type { CouplingFinding, CouplingResult } from "../result.js";
import { leftBehindAsMarkdown } from "./left-behind.js";
import { countShown, type MarkdownStyle, SHARED_IN_MARKDOWN, touchedRemarks, unreadRemarks } from "./phrases.js";
import { violationsAsMarkdown } from "./rules.js";

const LEFT_BEHIND_SHOWN = 20;
/** Of the breaches, and of the remarks. */
const OTHERS_SHOWN = 10;

/** What the checks Left behind, Rules and Architecture found, with at most `most` items in each list. */
export function changeAsComment(result: CouplingResult, style: MarkdownStyle, most: number): string {
  const { findings } = result;
  const few = Math.min(most, OTHERS_SHOWN);
  const items = findings.slice(0, most).map((finding, index) => findingItem(finding, index + 1, style));
  const cut = findings.length - most;
  const blocks = [
    leftBehindAsMarkdown(result, style, Math.min(most, LEFT_BEHIND_SHOWN)),
    violationsAsMarkdown(result, { style, most: few }),
    findings.length > 0 && markdownDetails(countOf(findings.length, "coupling finding"), items.join("\n")),
    cut > 0 &&
      `${cut} of the ${findings.length} findings did not fit here. \`poise review --format markdown\` prints them all.`,
    firstOf(remarksOf(result, style), few)
      .map((remark) => `- ${remark}`)
      .join("\n"),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

/** A bullet for each thing that a finding shares, with both its ends. `most` bounds the bullets, and the places in each. */
export function sharedBullets(finding: CouplingFinding, { place, prose }: MarkdownStyle, most?: number): string[] {
  const places = most ?? SHARED_IN_MARKDOWN;
  const lines = firstOf(finding.shared, most ?? countShown(finding, places), ({ subject, difference, evidence }) => {
    const [sites, owner] = [evidence.slice(0, -1), evidence.slice(-1)];
    const more = sites.length > places ? ` and ${sites.length - places} more` : "";
    const ends = [sites.slice(0, places).map(place).join(", ") + more, ...owner.map(place)].filter(Boolean);
    return `${prose(code(subject))}: ${ends.join(" → ")}${difference ? `. They differ: ${prose(difference)}` : ""}`;
  });
  return lines.map((line) => `- ${line}`);
}

function findingItem(finding: CouplingFinding, number: number, style: MarkdownStyle): string {
  const { prose } = style;
  const { id, severity, summary, proposal, test, strength, distance, volatility } = finding;
  const estimated = volatility.source === "estimated" ? " (estimated)" : "";
  const bullets = [
    ...sharedBullets(finding, style),
    `- Next: ${prose(proposal)}`,
    `- Test: ${prose(test)}`,
    `- Strength ${strength.level}, distance ${distance.level}, volatility ${volatility.level}${estimated}. Id: ${prose(code(id))}`,
  ];
  const indent = " ".repeat(`${number}. `.length);
  return [`${number}. **${severity}** — ${prose(summary)}`, ...bullets.map((bullet) => indent + bullet)].join("\n");
}

function remarksOf(result: CouplingResult, { place, prose }: MarkdownStyle): string[] {
  const { change, accepted, coverage } = result;
  const name = (text: string): string => prose(code(text));
  return [
    ...(change?.acceptedEdits ?? []).map(
      ({ untouched, reason }) => `Accepted: ${place(untouched)} differs on purpose (${prose(reason)})`,
    ),
    ...accepted.map(({ id, reason }) => `Accepted: ${name(id)} (${prose(reason)})`),
    ...coverage.unresolvedImports.map((site) => `Not assessed: the unresolved import at ${place(site)}.`),
    ...[...unreadRemarks(result), ...touchedRemarks(result)].map((remark) => prose(remark)),
    ...(change?.removed ?? []).map(({ from, to }) => `Removed: coupling of ${name(from)} to ${name(to)}.`),
  ];
}
