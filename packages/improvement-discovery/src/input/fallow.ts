import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PoiseError } from "@x/core";
import { z } from "zod";
import type { FallowReport } from "../findings/corroborate.js";
import { checkShape, parseJson, readText } from "./files.js";

const MEND = "Save it with `fallow --score --format json`, or with the health, dead-code or dupes command.";

const exportsSchema = z.array(z.object({ path: z.string(), export_name: z.string() })).default([]);
const sectionSchema = z.object({
  unused_files: z.array(z.object({ path: z.string() })).default([]),
  unused_exports: exportsSchema,
  unused_types: exportsSchema,
  clone_groups: z
    .array(z.object({ instances: z.array(z.object({ file: z.string(), start_line: z.int(), end_line: z.int() })) }))
    .default([]),
  findings: z.array(z.object({ path: z.string(), line: z.int(), exceeded: z.string() })).default([]),
  health_score: z.object({ score: z.number(), grade: z.string() }).nullish(),
});
const reportSchema = sectionSchema.extend({
  kind: z.enum(["combined", "health", "dead-code", "dupes"]),
  version: z.string(),
  check: sectionSchema.nullish(),
  dupes: sectionSchema.nullish(),
  health: sectionSchema.nullish(),
});
const failureSchema = z.object({ error: z.literal(true), message: z.string() });

export function readFallow(file: string): FallowReport {
  return reportOf(readText(file, "fallow's report"), file);
}

/** Runs the fallow that the repo has installed, or else the one on PATH. */
export function runFallow(dir: string, workspace: string | undefined): FallowReport {
  const local = resolve(dir, "node_modules/fallow/bin/fallow");
  const [program, ...leading] = existsSync(local) ? [process.execPath, local] : ["fallow"];
  const args = [
    "--score",
    "--format",
    "json",
    "--quiet",
    "--no-cache",
    ...(workspace ? [`--workspace=${workspace}`] : []),
  ];
  const { status, stdout, stderr, error } = spawnSync(program ?? "", [...leading, ...args], {
    cwd: dir,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (error) {
    throw new PoiseError(
      "not-found",
      `fallow could not be started (${error.message}).`,
      "Install it with `npm install -D fallow`, or give its saved JSON with --fallow FILE.",
    );
  }
  // It exits with 1 when it has findings.
  if (status !== 0 && status !== 1 && !stdout.trim()) {
    throw new PoiseError(
      "invalid-input",
      `fallow failed (${stderr.trim().split("\n").at(-1)}).`,
      "Run it by itself to see why, or leave out --fallow.",
    );
  }
  return reportOf(stdout, "fallow's output");
}

function reportOf(text: string, source: string): FallowReport {
  const json = parseJson(text, source, MEND);
  const failure = failureSchema.safeParse(json);
  if (failure.success)
    throw new PoiseError(
      "invalid-input",
      `${source} reports a failure: ${failure.data.message}.`,
      "Mend that and run fallow again.",
    );
  const report = checkShape(reportSchema, json, source, MEND);
  const sections = [report, report.check, report.dupes, report.health].flatMap((section) => section ?? []);
  return {
    version: report.version,
    health: sections.flatMap(({ health_score }) => health_score ?? [])[0],
    items: sections.flatMap((section) => [
      ...section.unused_files.map(({ path }) => ({ detector: "unused-file", file: path })),
      ...[...section.unused_exports, ...section.unused_types].map(({ path, export_name }) => ({
        detector: "unused-export",
        file: path,
        symbol: export_name,
      })),
      ...section.clone_groups.flatMap(({ instances }) =>
        instances.slice(0, 1).map(({ file, start_line, end_line }) => ({
          detector: "duplication",
          file,
          line: start_line,
          endLine: end_line,
        })),
      ),
      // Its CRAP scores are estimates unless it was given coverage, so a finding that rests on one is left out.
      ...section.findings
        .filter(({ exceeded }) => exceeded !== "crap")
        .map(({ path, line }) => ({ detector: "god-function", file: path, line })),
    ]),
  };
}
