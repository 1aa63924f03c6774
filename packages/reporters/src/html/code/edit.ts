import { diffLines, memoize } from "@x/core";
import type { ReadLines, ShownLines } from "../../sources.js";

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

/** A new indent is no edit. Nothing for a file that was too much reordered to compare. */
export function editBetween(before: ShownLines, after: ShownLines): FileEdit | undefined {
  const hunks = diffLines(before.unmasked ?? before, after.unmasked ?? after).hunks();
  if (!hunks) return undefined;
  const added = new Set<number>();
  const removed = new Map<number, readonly string[]>();
  for (const { from, to, at, end } of hunks) {
    for (let line = at + 1; line <= end; line++) added.add(line);
    if (to > from) removed.set(at + 1, before.slice(from, to));
  }
  const lineAfter = (line: number): number => {
    if (line > before.length) return after.length;
    const { to, at, end } = hunks.findLast(({ from }) => from < line) ?? { to: 0, at: 0, end: 0 };
    return line <= to ? at + 1 : line - to + end;
  };
  return { added, removed, lineAfter };
}
