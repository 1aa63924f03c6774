import type { CouplingFinding } from "@x/assess-coupling";
import { sharedBullets } from "@x/assess-coupling";
import { code, escapeTerminal, type ReportItem } from "@x/core";
import type { Debt } from "@x/forge";
import { clip, longestWithin, type PlaceWriter, prose } from "../review/markdown.js";

/** Gitea's limit. GitHub's is one more. */
const LONGEST_TITLE = 255;
const MOST_SHARED = 20;

export function draftIssue(
  item: ReportItem,
  finding: CouplingFinding | undefined,
  place: PlaceWriter,
  limit: number,
): ReturnType<Debt["draft"]> {
  const render = (shown: number): string =>
    [
      `**${prose(item.severity)}** — ${prose(item.title)}`,
      ...(finding ? ["### Where", sharedBullets(finding, { place, prose }, shown).join("\n")] : []),
      "### Why it matters",
      prose(item.rationale),
      "### Proposal",
      prose(item.proposal),
      ...(finding ? ["### Test", prose(finding.test)] : []),
      "---",
      `Found by Poise as ${prose(code(item.id))}. Once this issue is closed, Poise does not file it again.`,
    ].join("\n\n");
  return {
    // A title is not Markdown, so only a word joiner keeps a name in it from being a mention or a reference.
    title: clip(escapeTerminal(item.title).replace(/[@#](?=\w)/g, "$&\u2060"), LONGEST_TITLE),
    text: longestWithin(limit, MOST_SHARED, render),
  };
}
