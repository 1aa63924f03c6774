import { functionsCollector } from "../../facts/functions.js";
import { code } from "../../support/prose.js";
import type { Detector } from "../detector.js";

export const churnHotspot: Detector = {
  id: "churn-hotspot",
  category: "B",
  kind: "mechanical",
  about: {
    signal: "Churn hotspot",
    flags:
      "The top files by commits times summed cyclomatic complexity, over the last 1,000 commits up to the one checked out. A hotspot is no step itself: it raises the impact of the findings in it.",
    spares:
      "Commits that touch more than 50 files, and files whose summed complexity is under twice that of a god function.",
    thresholds: ["hotspotCommits", "hotspotPercent"],
  },
  weight: { level: "polish", impact: 2, risk: 3, stage: "simplify" },
  reads: { sources: [functionsCollector] },
  judge: ({ churn }) =>
    [...(churn?.hotspots.values() ?? [])].map(({ file, commits, complexity }) => ({
      file,
      message: `${code(file)} changed in ${commits} commits, and has a summed complexity of ${complexity}.`,
      proposal: "Deal with the other findings in this file first: here they cost the most.",
      measure: { value: commits * complexity, unit: "commits × complexity" },
    })),
};
