import { isWithin, nameOf } from "@x/codebase";
import { groupBy, PoiseError } from "@x/core";
import type lcovParse from "lcov-parse";
import { z } from "zod";
import type { Coverage } from "../project/coverage.js";
import { checkShape, parseJson, readText } from "./files.js";

/** Hits by line, under the paths that the report uses. */
export type CoverageReport = { source: string; files: [path: string, lines: [line: number, hits: number][]][] };

const MEND = "Give Istanbul's coverage-final.json (the json reporter) or an lcov.info.";
const istanbulSchema = z.record(
  z.string(),
  z.object({
    statementMap: z.record(z.string(), z.object({ start: z.object({ line: z.int() }) })),
    s: z.record(z.string(), z.number()),
  }),
);

export async function readCoverage(file: string): Promise<CoverageReport> {
  const text = readText(file, "the coverage file");
  if (!/^\s*[{[]/.test(text)) return { source: file, files: await readLcov(text, file) };
  const report = checkShape(istanbulSchema, parseJson(text, file, MEND), file, MEND);
  const files = Object.entries(report).map(([path, { statementMap, s }]): CoverageReport["files"][number] => [
    path,
    Object.entries(statementMap).map(([id, { start }]) => [start.line, s[id] ?? 0]),
  ]);
  return { source: file, files };
}

async function readLcov(text: string, file: string): Promise<CoverageReport["files"]> {
  let files: CoverageReport["files"] = [];
  // The library's default export takes a path or a text, and would look for the text on disk.
  const { source } = (await import("lcov-parse")).default as unknown as { source: typeof lcovParse };
  source(text, (_error, records = []) => {
    files = records.map((record) => [record.file ?? "", record.lines.details.map(({ line, hit }) => [line, hit])]);
  });
  const isBroken = ([path, lines]: CoverageReport["files"][number]): boolean =>
    path === "" || lines.flat().some(Number.isNaN);
  const problem =
    (files.length === 0 && "is neither Istanbul JSON nor lcov") ||
    (files.some(isBroken) && "has a record without a file name, or a DA line that is not two numbers") ||
    (!text.trimEnd().endsWith("end_of_record") && "is cut off: it does not end with end_of_record");
  if (problem) throw new PoiseError("invalid-input", `${file} ${problem}.`, MEND);
  return files;
}

/** Reports hold the paths of the machine that made them, or paths below a package, so they are matched by their ends. */
export function locateCoverage(
  { source, files }: CoverageReport,
  codeFiles: readonly string[],
  scope: string,
): Coverage {
  const byName = groupBy(codeFiles, nameOf);
  const coverage = new Map<string, Map<number, boolean>>();
  for (const [written, hits] of files) {
    const path = `/${written.replaceAll("\\", "/").replace(/^(\.*\/)+/, "")}`;
    const namesakes = byName.get(nameOf(path)) ?? [];
    const shorter = namesakes.filter((file) => path.endsWith(`/${file}`)).sort((a, b) => b.length - a.length);
    const longer = namesakes.filter((file) => isWithin(file, scope) && `/${file}`.endsWith(path));
    const file =
      longer.find((each) => each === `${scope}${path}`) ?? shorter[0] ?? (longer.length === 1 ? longer[0] : undefined);
    if (!file) continue;
    const lines = coverage.get(file) ?? new Map<number, boolean>();
    for (const [line, count] of hits) lines.set(line, count > 0 || lines.get(line) === true);
    coverage.set(file, lines);
  }
  if (![...coverage.keys()].some((file) => isWithin(file, scope))) {
    throw new PoiseError(
      "invalid-input",
      `${source} covers no file in "${scope}".`,
      "Give the report of this package's tests.",
    );
  }
  return coverage;
}
