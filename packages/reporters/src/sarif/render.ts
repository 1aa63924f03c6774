import { escapeJson, PoiseError } from "@x/core";
import type { Log } from "sarif";
import { identify, type SavedResult } from "../saved-result.js";
import { lineReader, type ReadLines, type Sources } from "../sources.js";
import type { Analysis } from "./alert.js";
import { couplingAnalysis } from "./coupling.js";
import { featureAnalysis } from "./features.js";
import { locator } from "./location.js";
import { reviewAnalysis } from "./review.js";
import { roadmapAnalysis } from "./roadmap.js";
import { toRun } from "./run.js";

export interface SarifOptions {
  /** Gives regions their end column, and features their line. */
  sources?: Sources;
  /** The analysed folder's path in the repository, with `/`. Code scanning resolves paths from the root. */
  pathPrefix?: string;
  /** For a feature report, which names no file itself: the file that the features are in. */
  distributionFile?: string;
}

/** A result as a SARIF 2.1.0 log, within the limits of GitHub code scanning. */
export function renderSarif(result: SavedResult, options: SarifOptions = {}): string {
  const { sources, pathPrefix = ".", distributionFile } = options;
  const readLines = lineReader(sources);
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [toRun(analysisOf(result, distributionFile, readLines), pathPrefix, locator(pathPrefix, readLines))],
  };
  return `${escapeJson(JSON.stringify(log, null, 2))}\n`;
}

function analysisOf(saved: SavedResult, distributionFile: string | undefined, readLines: ReadLines): Analysis {
  const { check, result } = identify(saved);
  switch (check) {
    case "review":
      return reviewAnalysis(result, readLines);
    case "assess-coupling":
      return couplingAnalysis(result);
    case "improvement-discovery":
      return roadmapAnalysis(result);
    case "feat-balance":
      return featureAnalysis(result, distributionFile, readLines);
    case "replay":
      throw new PoiseError(
        "invalid-input",
        "A replay has no SARIF, since its warnings are about past commits.",
        "Render it as HTML.",
      );
  }
}
