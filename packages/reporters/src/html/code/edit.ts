import { memoize } from "@x/core";
import { diffArrays } from "diff";
import type { ReadLines, ShownLines } from "../../sources.js";

/** Comparing two versions takes time by the square of this. */
const MOST_CHANGED_LINES = 2000;

/** What a change did to one file. Lines count from 1, in the later version. */
export interface FileEdit {
  added: ReadonlySet<number>;
  /** The text of the lines that went, by the line that now follows them. */
  removed: ReadonlyMap<number, readonly string[]>;
  /** Where a line of the earlier version has gone. */
  lineAfter(line: number): number;
}

/** The code that a page can show: one revision, and what its change did where the one before is known. */
export interface Revision {
  linesOf: ReadLines;
  linesBefore?: ReadLines;
  editOf(file: string): FileEdit | undefined;
}

export function revisionOf(linesOf: ReadLines, linesBefore?: ReadLines): Revision {
  const editOf = memoize((file: string) => {
    const after = linesOf(file);
    return linesBefore && after && editBetween(linesBefore(file) ?? [], after);
  });
  return { linesOf, linesBefore, editOf };
}

/** A new indent is no edit. Nothing for a file that was all but rewritten. */
export function editBetween(before: ShownLines, after: ShownLines): FileEdit | undefined {
  const trimmed = (lines: ShownLines): string[] => (lines.unmasked ?? lines).map((text) => text.trim());
  const runs =
    before.length === 0
      ? [{ added: true, removed: false, count: after.length }]
      : diffArrays(trimmed(before), trimmed(after), { maxEditLength: MOST_CHANGED_LINES });
  if (!runs) return undefined;
  const added = new Set<number>();
  const removed = new Map<number, readonly string[]>();
  const newLines: number[] = [];
  let line = 1;
  for (const run of runs) {
    if (run.removed) removed.set(line, before.slice(newLines.length, newLines.length + run.count));
    for (let left = run.count; left > 0; left--) {
      if (run.added) added.add(line);
      else newLines.push(line);
      if (!run.removed) line++;
    }
  }
  return { added, removed, lineAfter: (old) => newLines[old - 1] ?? after.length };
}
