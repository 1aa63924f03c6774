import type { CouplingResult } from "@x/assess-coupling";
import { escapeTerminal } from "@x/core";
import { type Debt, type Filing, type FilingOptions, fileIssues } from "@x/forge";
import { placeWriter } from "../review/markdown.js";
import { printJson, printStatus, printWarnings } from "../terminal/output.js";
import { draftIssue } from "./issue-text.js";

const WORDS: Record<Filing["status"], string> = {
  filed: "filed",
  "would-file": "would file",
  open: "already open",
  closed: "closed earlier",
  "over-cap": "left for a later run",
};

/**
 * Files the issues, and tells of each as it happens, so that a run that is cut short still shows what it did.
 * As JSON it prints the result too, with `issues` added, whether or not the forge held out.
 */
export async function fileAndReport(result: CouplingResult, options: FilingOptions, format: string): Promise<void> {
  const log = format === "text" ? process.stdout : process.stderr;
  const issues: Filing[] = [];
  try {
    for await (const filing of fileIssues(debtsOf(result), { ...options, log: printStatus })) {
      const { status, severity, id, url, number, missingLabels = [] } = filing;
      if (issues.push(filing) === 1) log.write("\n");
      const line = [`${WORDS[status]}:`.padEnd(15), `[${severity}]`, id, url].filter(Boolean).join(" ");
      if (status !== "over-cap") log.write(`${escapeTerminal(line)}\n`);
      printWarnings(
        missingLabels.map((label) => ({
          level: "warning",
          code: "label-dropped",
          message: `Issue ${number} did not get the label "${label}". The token needs push access to set labels.`,
        })),
      );
    }
    log.write(`${tally(issues, options)}\n`);
  } finally {
    if (format === "json") printJson({ ...result, issues });
  }
}

function debtsOf({ techDebt, findings }: CouplingResult): Debt[] {
  return techDebt.map((item) => {
    const finding = findings.find(({ id }) => id === item.id);
    return {
      ...item,
      // A finding that joins several pairs may have been filed under the id of one of them.
      aliases: finding?.includes ?? [],
      draft: (link, limit) => draftIssue(item, finding, placeWriter(link), limit),
    };
  });
}

function tally(issues: readonly Filing[], { dryRun, maxIssues }: FilingOptions): string {
  const count = (status: Filing["status"]): number => issues.filter((issue) => issue.status === status).length;
  const parts = [
    dryRun ? `${count("would-file")} to file` : `${count("filed")} filed`,
    ...(["open", "closed", "over-cap"] as const).flatMap((status) =>
      count(status) > 0 ? `${count(status)} ${WORDS[status]}` : [],
    ),
  ];
  const mend = count("over-cap") > 0 ? ` A run files at most ${maxIssues}: run again, or raise --max-issues.` : "";
  return `Issues${dryRun ? " (dry run)" : ""}: ${parts.join(", ")}.${mend}`;
}
