import { findCommit, folderPrefix, openRepo } from "@x/codebase";
import { memoize, type ReportItem } from "@x/core";
import { type ForgeOptions, openForge } from "../api/client.js";
import { LONGEST_BODY } from "../api/comments.js";
import { createIssue, ensureLabel, hasLabel, type Issue, type IssueDraft, listIssues } from "../api/issues.js";
import { markerOf, markersIn } from "../api/marker.js";
import { type LinkTo, linker } from "../links.js";
import type { Filing } from "./filing.js";

/** A finding to file. */
export interface Debt extends Pick<ReportItem, "id" | "title" | "severity" | "labels"> {
  /** Other ids that it may have been filed under. */
  aliases: readonly string[];
  /** With a text of at most `limit` characters. */
  draft(link: LinkTo, limit: number): IssueDraft;
}

export interface FilingOptions extends ForgeOptions {
  dir: string;
  head?: string;
  dryRun?: boolean;
  /** How many new issues one run may file. */
  maxIssues: number;
}

/** Files each finding once, in the order given. The tracker itself is the only record kept. */
export async function* fileIssues(debts: readonly Debt[], options: FilingOptions): AsyncGenerator<Filing> {
  const { dir, repo, log, dryRun, maxIssues } = options;
  const forge = await openForge({ dir, repo, log, writer: dryRun ? undefined : "--create-issues" });
  const prefix = folderPrefix(dir);
  // All of them, not the labelled ones: an issue that lost its label in triage is still filed.
  const known = byMarker(await listIssues(forge, "all"));
  const link = committedLinks(options, forge.address.webUrl, prefix);
  const labelOf = memoize((name: string) => ensureLabel(forge, name));

  let room = maxIssues;
  for (const item of debts) {
    const { id, title, severity } = item;
    const marker = markerOf("finding", prefix, id);
    const earlier = [id, ...item.aliases].map((other) => known.get(markerOf("finding", prefix, other))).find(Boolean);
    if (earlier) {
      const status = earlier.state === "closed" ? "closed" : "open";
      yield { id, title, severity, status, number: earlier.number, url: earlier.html_url };
    } else if (room-- <= 0) {
      yield { id, title, severity, status: "over-cap" };
    } else if (dryRun) {
      yield { id, title, severity, status: "would-file" };
    } else {
      const labels = await Promise.all(item.labels.map(labelOf));
      const issue = await createIssue(forge, marker, item.draft(link, LONGEST_BODY - marker.length - 1), labels);
      const missing = item.labels.filter((label) => !hasLabel(issue, label));
      const missingLabels = missing.length > 0 ? missing : undefined;
      yield { id, title, severity, status: "filed", number: issue.number, url: issue.html_url, missingLabels };
    }
  }
}

/** Where several issues carry one marker, an open one stands for them. */
function byMarker(issues: readonly Issue[]): Map<string, Issue> {
  const openLast = issues.toSorted((a, b) => Number(a.state !== "closed") - Number(b.state !== "closed"));
  return new Map(openLast.flatMap((issue) => markersIn(issue.body).map((marker) => [marker, issue] as const)));
}

function committedLinks({ dir, head }: FilingOptions, webUrl: string, prefix: string): LinkTo {
  const commit = findCommit(dir, head ?? "HEAD");
  return linker({
    webUrl,
    commit,
    prefix,
    edited: head || !commit ? [] : openRepo(dir, { cache: false, folderOnly: true }).change({ base: commit }).files,
  });
}
