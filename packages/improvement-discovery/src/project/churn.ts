import type { Codebase, History } from "@x/codebase";
import { compareText } from "@x/core";
import { functionsCollector } from "../facts/functions.js";
import { countEach } from "../support/collections.js";
import type { Thresholds } from "../thresholds.js";

export interface Hotspot {
  file: string;
  commits: number;
  complexity: number;
}

export interface Churn {
  /** The code files of each commit that is no bulk change. */
  commits: readonly (readonly string[])[];
  commitsTo(file: string): number;
  /** The hottest first. */
  hotspots: ReadonlyMap<string, Hotspot>;
}

/** Formatting runs, renames and imports touch more. */
const MOST_FILES_IN_A_CHANGE = 50;

export function measureChurn(
  codebase: Codebase,
  sources: readonly string[],
  history: History,
  limits: Thresholds,
): Churn {
  const commits = history.commits
    .filter(({ files }) => files.length <= MOST_FILES_IN_A_CHANGE)
    .map(({ files }) => files.filter((file) => codebase.moduleOf(file)));
  const counts = countEach(commits.flat());
  const commitsTo = (file: string): number => counts.get(file) ?? 0;
  const hotspots = sources
    .filter((file) => counts.has(file))
    .map((file) => ({
      file,
      commits: commitsTo(file),
      complexity: codebase.factsOf(functionsCollector, file)?.complexity ?? 0,
    }))
    .sort((a, b) => b.commits * b.complexity - a.commits * a.complexity || compareText(a.file, b.file))
    .slice(0, Math.ceil((sources.length * limits.hotspotPercent) / 100))
    // Some file leads every ranking, however simple it is.
    .filter(
      ({ commits, complexity }) => commits >= limits.hotspotCommits && complexity >= 2 * limits.godFunctionComplexity,
    );
  return { commits, commitsTo, hotspots: new Map(hotspots.map((hotspot) => [hotspot.file, hotspot])) };
}
