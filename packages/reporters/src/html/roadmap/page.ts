import { countOf } from "@x/core";
import type { DiscoveryResult } from "@x/improvement-discovery";
import { code, prose } from "../markup.js";
import type { Page } from "../page.js";
import { counted, section, type Verdict, verdictBanner, warningNotice } from "../parts.js";
import { causeSection, decisionsSection, hotspotsSection, metricsSection, restSection } from "./background.js";
import { findingsSection } from "./findings.js";
import { orderSection, stepEntry } from "./steps.js";

export function roadmapPage(result: DiscoveryResult): Page {
  const { steps, metrics, diagnostics } = result;
  const hasPlan = steps.length > 0;
  const findings = findingsSection(result);
  return {
    kind: "Improvement roadmap",
    scope: result.package.path !== "." && code(result.package.path),
    contents: {
      steps: hasPlan && "Steps",
      hotspots: "Hotspots",
      metrics: metrics.length > 0 && "Metrics",
      findings: Boolean(findings) && "Findings",
    },
    body: [
      verdictBanner(verdictOf(result)),
      warningNotice(diagnostics),
      decisionsSection(result),
      causeSection(result),
      hasPlan && [orderSection(result), section("steps", "Steps", false, steps.map(stepEntry))],
      hotspotsSection(result),
      metricsSection(result),
      restSection(result),
      findings,
    ],
  };
}

function verdictOf({ gate, phase, steps, findings, baseline }: DiscoveryResult): Verdict {
  const size = countOf(steps.length, "step");
  const verdicts = {
    structural: { word: `Phase ${phase}: structural, ${size}`, tone: "warn" },
    craftsmanship: { word: `Phase ${phase}: craftsmanship, ${size}, or defer`, tone: "mild" },
    none: { word: "Nothing worth a phase", tone: "good" },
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
