import { type Diagnostic, PoiseError, parseOptions } from "@x/core";
import type { z } from "zod";
import { blocksOf, proseOf } from "./context/markdown.js";
import { meetsTarget, metricRowsOf } from "./context/metric-table.js";
import { PHASE_HEADING } from "./context/phase.js";
import { judgeProject } from "./findings/judge.js";
import { createGauge, type Gauge, METRIC_FORMS, NEEDS_COVERAGE } from "./findings/metrics.js";
import { readCoverage } from "./input/coverage.js";
import { readText } from "./input/files.js";
import { loadProject, openRepo } from "./input/load.js";
import type { MetricReading } from "./model/reading.js";
import type { Verification } from "./model/result.js";
import {
  type MeasureOptions,
  measureOptionsSchema,
  type readingOptionsSchema,
  type VerifyOptions,
  verifyOptionsSchema,
} from "./options.js";

async function openGauge({
  dir,
  cache,
  signal,
  onProgress,
  ...settings
}: z.output<typeof readingOptionsSchema>): Promise<{ gauge: Gauge; diagnostics: Diagnostic[] }> {
  const coverage = settings.coverage === undefined ? undefined : await readCoverage(settings.coverage);
  const repo = openRepo(dir, cache);
  const { project, diagnostics } = await loadProject(repo, { settings, coverage, signal, onProgress });
  repo.cache.save();
  return {
    gauge: createGauge(project, judgeProject(project)),
    diagnostics: diagnostics.filter(({ code }) => !code.endsWith("-document")),
  };
}

/** The present value of one metric of a roadmap. */
export async function measureMetric(options: MeasureOptions): Promise<MetricReading> {
  const { metric, ...rest } = parseOptions(measureOptionsSchema, options);
  const { gauge, diagnostics } = await openGauge(rest);
  const reading = gauge(metric);
  if (!reading && NEEDS_COVERAGE.test(metric))
    throw new PoiseError("invalid-option", `"${metric}" is read from test coverage.`, "Add --coverage FILE.");
  if (!reading) throw new PoiseError("invalid-option", `"${metric}" is no metric.`, `Use ${METRIC_FORMS}.`);
  return { schemaVersion: 1, diagnostics, key: metric, value: reading.value };
}

/** Holds a roadmap's targets against the code as it is now. No command in the roadmap is run. */
export async function verifyRoadmap(options: VerifyOptions): Promise<Verification> {
  const { roadmap, ...rest } = parseOptions(verifyOptionsSchema, options);
  const blocks = blocksOf(readText(roadmap, "the roadmap"));
  const rows = metricRowsOf(blocks);
  if (rows.length === 0) {
    throw new PoiseError(
      "invalid-input",
      `${roadmap} has no table with a metric and a target column.`,
      "Name the Markdown roadmap of a phase that has steps.",
    );
  }
  const gauges = new Map<string, Gauge>();
  const diagnostics: Diagnostic[] = [];
  // The roadmap, not the config, says which package each figure was taken from.
  for (const scope of new Set(rows.flatMap(({ recompute }) => (recompute ? (recompute.package ?? ".") : [])))) {
    const opened = await openGauge({ ...rest, package: scope });
    gauges.set(scope, opened.gauge);
    diagnostics.push(...opened.diagnostics);
  }
  const metrics = rows.map((row): Verification["metrics"][number] => {
    const delivered = row.recompute && gauges.get(row.recompute.package ?? ".")?.(row.recompute.key)?.value;
    const isMet = delivered === undefined ? undefined : meetsTarget(row, String(delivered));
    const status = isMet === undefined ? "not-run" : isMet ? "met" : "missed";
    return { label: row.label, baseline: row.baseline, target: row.target, delivered, status, recompute: row.command };
  });
  const unchecked = metrics.filter(({ status }) => status === "not-run").length;
  if (unchecked > 0) {
    const message = `${unchecked} of ${metrics.length} metrics were not checked: Poise runs no command from a document, and needs --coverage for a metric of coverage.`;
    diagnostics.push({ level: "warning", code: "metric-not-run", file: roadmap, message });
  }
  const phases = blocks
    .flatMap(({ depth, text }) => (depth && PHASE_HEADING.exec(proseOf(text))?.[1]) || [])
    .map(Number);
  return { schemaVersion: 1, diagnostics, phase: phases.length > 0 ? Math.max(...phases) : undefined, metrics };
}
