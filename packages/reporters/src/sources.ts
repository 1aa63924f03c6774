import { compareText, memoize } from "@x/core";
import { identify, type SavedResult } from "./saved-result.js";

/** Text by path, as the result names it. A file that is left out is shown by its place alone. */
export type Sources = ReadonlyMap<string, string>;

export type ReadLines = (file: string) => readonly string[] | undefined;

/** The files whose text a report of this result can use. */
export function citedFiles(saved: SavedResult): string[] {
  const { check, result } = identify(saved);
  if (check === "feat-balance") return [];
  const findings = check === "review" ? (result.architecture.result?.findings ?? []) : result.findings;
  return [...new Set(findings.flatMap(({ evidence }) => evidence.map(({ file }) => file)))].sort(compareText);
}

export function lineReader(sources: Sources | undefined): ReadLines {
  return memoize((file: string) =>
    sources
      ?.get(file)
      ?.replace(/^\uFEFF|(\r\n?|\n)$/g, "")
      .split(/\r\n?|\n/),
  );
}
