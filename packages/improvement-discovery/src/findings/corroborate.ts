import { isWithin } from "@x/codebase";
import { groupBy } from "@x/core";
import type { Finding } from "../model/finding.js";
import type { Baseline } from "../model/result.js";

/** What fallow reported, in our terms. */
export interface FallowReport {
  version: string;
  health?: { score: number; grade: string };
  items: { detector: string; file: string; symbol?: string; line?: number; endLine?: number }[];
}

/** Marks the findings that fallow also reports. It adds none and changes no score: it does not set the agenda. */
export function corroborate(
  findings: readonly Finding[],
  { version, health, items }: FallowReport,
  scope: string,
): Baseline["fallow"] {
  const sites = findings.flatMap((finding) => finding.evidence.map((site) => ({ ...site, finding })));
  const byFile = groupBy(sites, ({ finding, file }) => `${finding.detector} ${file}`);
  const inScope = items.filter(({ file }) => isWithin(file, scope));
  const shared = inScope.filter(({ detector, file, symbol, line, endLine = line }) => {
    const matches = (byFile.get(`${detector} ${file}`) ?? []).filter((site) => {
      if (symbol !== undefined) return site.symbol === symbol;
      if (line === undefined || endLine === undefined) return true;
      return detector === "duplication"
        ? site.line <= endLine && line <= (site.endLine ?? site.line)
        : site.line === line;
    });
    for (const { finding } of matches) finding.corroborated = true;
    return matches.length > 0;
  });
  return { version, health, reported: inScope.length, shared: shared.length };
}
