import { countOf, escapeTerminal } from "@x/core";
import type { DiscoveryResult } from "../model/result.js";

/** The open findings and the questions as plain text, the highest priority first. */
export function renderFindings({ findings, accepted }: DiscoveryResult): string {
  const shown = findings.filter(({ status }) => status !== "demoted");
  const entries = shown.map(({ id, file, line, kind, priority, band, message, proposal }) => {
    const standing = priority === undefined ? "question" : `${kind}, priority ${priority}, ${band}`;
    return [`${file}${line ? `:${line}` : ""} (${standing})`, `  ${message}`, `  ${proposal}`, `  id: ${id}`]
      .map(escapeTerminal)
      .join("\n");
  });
  const summary = `${countOf(shown.length, "finding")}. Not shown: ${findings.length - shown.length} demoted, ${accepted.length} accepted.`;
  return `${[...entries, summary].join("\n\n")}\n`;
}
