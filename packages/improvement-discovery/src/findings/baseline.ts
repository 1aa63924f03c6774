import { sumOf } from "@x/core";
import type { Baseline } from "../model/result.js";
import { linesOf, type Project } from "../project/project.js";
import type { Judged } from "./judge.js";

export function baselineOf(project: Project, judged: readonly Judged[]): Baseline {
  const { sources, churn, coverage } = project;
  const open = (id: string) => judged.filter(({ finding }) => finding.detector === id && finding.status === "open");
  const covered = sources.flatMap((file) => coverage?.get(file) ?? []);
  const runs = covered.flatMap((lines) => [...lines.values()]);
  return {
    files: sources.length,
    lines: sumOf(sources, (file) => linesOf(project, file)),
    testFiles: project.tests.length,
    commits: churn?.commits.length,
    unusedFiles: open("unused-file").length,
    unusedExports: open("unused-export").length,
    duplicatedLines: sumOf(open("duplication"), ({ finding }) => finding.measure.value),
    complexFunctions: open("god-function").length,
    hotspots: [...(churn?.hotspots.values() ?? [])],
    coverage:
      runs.length > 0
        ? { files: covered.length, percent: Math.round((1000 * sumOf(runs, Number)) / runs.length) / 10 }
        : undefined,
  };
}
