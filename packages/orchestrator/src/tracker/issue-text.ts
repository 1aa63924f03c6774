import type { CouplingFinding } from "@x/assess-coupling";
import { escapeTerminal, type ReportItem } from "@x/core";
import { LONGEST_BODY } from "../forge/comments.js";
import type { IssueDraft } from "../forge/issues.js";
import type { PlaceWriter } from "../forge/links.js";
import { clip, code, longestWithin, prose, sharedBullets } from "../forge/markdown.js";

/** Gitea's limit. GitHub's is one more. */
const LONGEST_TITLE = 255;
const MOST_SHARED = 20;

export function draftIssue(
  item: ReportItem,
  finding: CouplingFinding | undefined,
  marker: string,
  place: PlaceWriter,
): IssueDraft {
  const render = (shown: number): string =>
    [
      `**${prose(item.severity)}** — ${prose(item.title)}`,
      ...(finding ? ["### Where", sharedBullets(finding, place, shown).join("\n")] : []),
      "### Why it matters",
      prose(item.rationale),
      "### Proposal",
      prose(item.proposal),
      ...(finding ? ["### Test", prose(finding.test)] : []),
      "---",
      `Found by Poise as ${prose(code(item.id))}. Once this issue is closed, Poise does not file it again.`,
    ].join("\n\n");
  return {
    marker,
    // A title is not Markdown, so only a word joiner keeps a name in it from being a mention or a reference.
    title: clip(escapeTerminal(item.title).replace(/[@#](?=\w)/g, "$&\u2060"), LONGEST_TITLE),
    text: longestWithin(LONGEST_BODY - marker.length - 1, MOST_SHARED, render),
  };
}
