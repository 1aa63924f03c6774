import { findingsAsMarkdown, findingsAsText, type Palette, proseAsMarkdown } from "@x/assess-coupling";
import { countOf, escapeTerminal } from "@x/core";
import type { ReviewResult } from "./review.js";

const TONES = {
  "CHANGES-REQUESTED": "critical",
  FAILED: "critical",
  "TECH-DEBT": "significant",
  APPROVED: undefined,
} as const;

export function renderReviewText(review: ReviewResult, palette?: Palette): string {
  const { decision, architecture, notices } = review;
  const tone = TONES[decision];
  const head = [
    `Review: ${tone && palette ? palette[tone](decision) : decision}`,
    ...[rangeOf(review), `Architecture: ${rowOf(review)}`, ...notices.map((notice) => `Note: ${notice}`)]
      .filter(Boolean)
      .map(escapeTerminal),
  ];
  const details = architecture.result && findingsAsText(architecture.result, palette);
  return `${[head.join("\n"), details].filter(Boolean).join("\n\n")}\n`;
}

export function renderReviewMarkdown(review: ReviewResult): string {
  const { decision, architecture, notices } = review;
  const blocks = [
    `## Poise review: ${decision}`,
    `| Check | Verdict |\n| --- | --- |\n| Architecture | ${proseAsMarkdown(rowOf(review), { inTable: true })} |`,
    ...notices.map((notice) => `> ${proseAsMarkdown(notice)}`),
    architecture.result && findingsAsMarkdown(architecture.result),
    proseAsMarkdown(rangeOf(review)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function rowOf({ architecture: { status, result, error } }: ReviewResult): string {
  if (result) return `${result.verdict} — ${result.summary}`;
  return error ? `${status} — ${error}` : status;
}

function rangeOf({ architecture }: ReviewResult): string {
  const change = architecture.result?.change;
  if (!change) return "";
  const nameOf = ({ name, commit }: typeof change.base): string =>
    commit && !commit.startsWith(name) ? `${name} (${commit.slice(0, 7)})` : (commit?.slice(0, 7) ?? name);
  return `Change: ${countOf(change.files.length, "file")}, from ${nameOf(change.base)} to ${nameOf(change.head)}`;
}
