import { countOf } from "@x/core";
import type { DiscoveryResult } from "@x/improvement-discovery";
import { code, prose } from "../markup.js";
import type { Page } from "../page.js";
import { caution, counted, section, type Verdict, verdictBanner } from "../parts.js";
import { causeSection, decisionsSection, hotspotsSection, metricsSection, restSection } from "./background.js";
import { findingsSection } from "./findings.js";
import { orderSection, stepEntry } from "./steps.js";

export function roadmapPage(result: DiscoveryResult): Page {
  const { steps, diagnostics } = result;
  const hasPlan = steps.length > 0;
  return {
    kind: "Improvement roadmap",
    scope: result.package.path !== "." && code(result.package.path),
    contents: { steps: "Steps", hotspots: "Hotspots", metrics: "Metrics", findings: "Findings" },
    body: [
      verdictBanner(verdictOf(result)),
      caution(diagnostics),
      decisionsSection(result),
      causeSection(result),
      hasPlan && [orderSection(result), section("steps", "Steps", false, steps.map(stepEntry))],
      hotspotsSection(result),
      metricsSection(result),
      restSection(result),
      findingsSection(result),
    ],
  };
}

function verdictOf({ gate, phase, steps, findings, baseline }: DiscoveryResult): Verdict {
  const size = countOf(steps.length, "step");
  const verdicts = {
    structural: { word: `Phase ${phase}: ${size} to mend the structure`, tone: "warn" },
    craftsmanship: { word: `Phase ${phase}: ${size} of tidying, which can wait`, tone: "mild" },
    none: { word: "Nothing worth planning", tone: "good" },
  } as const;
  return {
    ...verdicts[gate.result],
    text: prose(gate.reason),
    figures: [
      counted(findings.filter(({ status }) => status === "open").length, "open finding"),
      counted(findings.filter(({ status }) => status === "question").length, "question"),
      counted(baseline.files, "file"),
      counted(baseline.lines, "line"),
    ],
  };
}
