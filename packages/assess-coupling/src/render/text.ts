import { countOf, escapeTerminal, firstOf } from "@x/core";
import type { Severity } from "../model/levels.js";
import type { CouplingFinding, CouplingResult } from "../result.js";
import { changeRemarks, confidenceNote, countShown, LEADING_FINDINGS, levelsOf, sharedLine, tally } from "./phrases.js";

/** How a terminal marks up text. The library itself never looks at one. */
export type Palette = Readonly<Record<Severity | "quiet", (text: string) => string>>;

export const PLAIN: Palette = { critical: String, significant: String, tolerable: String, quiet: String };

const SHARED_SHOWN = 3;

/** Paths lose their backticks, so that a terminal can link them. */
const bare = (prose: string): string => escapeTerminal(prose.replaceAll("`", ""));

/** The leading findings and the remarks on the change, for a terminal. */
export function findingsAsText(result: CouplingResult, palette: Palette = PLAIN): string {
  const rest = result.findings.slice(LEADING_FINDINGS);
  const blocks = [
    ...result.findings.slice(0, LEADING_FINDINGS).map((finding, index) => findingBlock(finding, index + 1, palette)),
    rest.length > 0 &&
      `${countOf(rest.length, "more finding")} (${tally(rest)}): see ${result.report ? "the report" : "--format markdown"}.`,
    result.change && changeRemarks(result).map(bare).join("\n"),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

/** A line for each of the leading things that a finding shares, with both its ends. */
export function sharedAsText(finding: CouplingFinding): string[] {
  return firstOf(finding.shared, countShown(finding, SHARED_SHOWN), (item) => bare(sharedLine(item, 2)));
}

function findingBlock(finding: CouplingFinding, number: number, palette: Palette): string {
  const { id, severity, summary, proposal, test } = finding;
  const lines = [
    ...sharedAsText(finding),
    `Next: ${escapeTerminal(proposal)}`,
    `Test: ${escapeTerminal(test)}`,
    palette.quiet(levelsOf(finding) + confidenceNote(finding)),
    palette.quiet(`id: ${escapeTerminal(id)}`),
  ];
  return [
    `${number}. ${palette[severity](`[${severity}]`)} ${escapeTerminal(summary)}`,
    ...lines.map((line) => `   ${line}`),
  ].join("\n");
}
