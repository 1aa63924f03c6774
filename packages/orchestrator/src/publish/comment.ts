import {
  type CouplingFinding,
  type CouplingResult,
  countShown,
  leftBehindAsMarkdown,
  SHARED_IN_MARKDOWN,
  touchedRemarks,
  unreadRemarks,
  violationsAsMarkdown,
} from "@x/assess-coupling";
import { code, countOf, markdownDetails } from "@x/core";
import { longestWithin, type PlaceWriter, prose, sharedBullets } from "../review/markdown.js";
import { bulletsOf, DETAILS_SHOWN, detailsAsMarkdown, verdictAsMarkdown } from "../review/render.js";
import type { ReviewResult } from "../review/result.js";
import { rangeOf, readingOf, rowsOf } from "../review/rows.js";

const LEFT_BEHIND_SHOWN = 20;

/**
 * The review for a pull request, with links, in at most `limit` characters. Whole items go from the end of each list
 * until it fits, so the verdict stays and no markup is cut open.
 */
export function renderComment(review: ReviewResult, place: PlaceWriter, limit: number): string {
  const { architecture, notices, diagnostics } = review;
  const findings = architecture.result?.findings.map((finding, index) => findingItem(finding, index + 1, place)) ?? [];
  const remarks = architecture.result ? remarksOf(architecture.result, place) : [];
  const warnings = diagnostics.filter(({ level }) => level === "warning");

  const render = (most: number): string => {
    const few = Math.min(most, DETAILS_SHOWN);
    const cut = findings.length - most;
    const blocks = [
      verdictAsMarkdown(review),
      ...notices.slice(0, few).map((notice) => `> ${prose(notice)}`),
      notices.length > few &&
        `> And ${countOf(notices.length - few, "more note")} on how this change affects its own review.`,
      architecture.result &&
        leftBehindAsMarkdown(architecture.result, { place, prose, most: Math.min(most, LEFT_BEHIND_SHOWN) }),
      architecture.result && violationsAsMarkdown(architecture.result, { place, prose, most: few }),
      findings.length > 0 &&
        markdownDetails(countOf(findings.length, "coupling finding"), findings.slice(0, most).join("\n")),
      cut > 0 &&
        `${cut} of the ${findings.length} findings did not fit here. \`poise review --format markdown\` prints them all.`,
      bulletsOf(remarks, few, String),
      ...rowsOf(review).map((row) => detailsAsMarkdown(row, place, few)),
      warnings.length > 0 &&
        markdownDetails(
          countOf(warnings.length, "warning"),
          bulletsOf(warnings, few, ({ file, message }) => prose(file ? `${code(file)}: ${message}` : message)),
        ),
      prose(rangeOf(review)),
      readingOf(review),
    ];
    return blocks.filter(Boolean).join("\n\n");
  };
  return longestWithin(limit, Math.max(findings.length, LEFT_BEHIND_SHOWN), render);
}

function findingItem(finding: CouplingFinding, number: number, place: PlaceWriter): string {
  const { id, severity, summary, proposal, test, strength, distance, volatility } = finding;
  const estimated = volatility.source === "estimated" ? " (estimated)" : "";
  const bullets = [
    ...sharedBullets(finding, place, SHARED_IN_MARKDOWN, countShown(finding, SHARED_IN_MARKDOWN)),
    `- Next: ${prose(proposal)}`,
    `- Test: ${prose(test)}`,
    `- Strength ${strength.level}, distance ${distance.level}, volatility ${volatility.level}${estimated}. Id: ${prose(code(id))}`,
  ];
  const indent = " ".repeat(`${number}. `.length);
  return [`${number}. **${severity}** — ${prose(summary)}`, ...bullets.map((bullet) => indent + bullet)].join("\n");
}

function remarksOf(result: CouplingResult, place: PlaceWriter): string[] {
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
