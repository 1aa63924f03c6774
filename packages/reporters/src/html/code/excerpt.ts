import type { Place } from "../../places.js";
import type { ReadLines } from "../../sources.js";

const CONTEXT_LINES = 2;
const MOST_LINES = 400;
const LONGEST_LINE = 400;

export interface Excerpt {
  firstLine: number;
  /** The lines, without their common indent. */
  text: string;
  /** The part of `text` that the finding cites. The rest is context. */
  cited: Span;
  /** Cited lines past the end of `text`. */
  linesCut: number;
}

export interface Span {
  start: number;
  end: number;
}

/** Nothing where the file was not given, or no longer has that line. */
export function excerptAt({ file, line = 1, endLine = line }: Place, readLines: ReadLines): Excerpt | undefined {
  const source = readLines(file);
  if (!source || line > source.length) return undefined;
  const context = endLine - line < CONTEXT_LINES ? CONTEXT_LINES : 0;
  const firstLine = Math.max(1, line - context);
  const lastCited = Math.min(endLine, line + MOST_LINES - 1);
  const raw = source.slice(firstLine - 1, lastCited + context).map((text) => text.replaceAll("\t", "  ").trimEnd());
  const indent = Math.min(...raw.filter(Boolean).map((text) => text.length - text.trimStart().length));
  const lines = raw.map((text) => {
    const rest = text.slice(indent);
    return rest.length > LONGEST_LINE ? `${rest.slice(0, LONGEST_LINE)}…` : rest;
  });
  const offsetOf = (number: number): number =>
    lines.slice(0, number - firstLine).reduce((sum, { length }) => sum + length + 1, 0);
  return {
    firstLine,
    text: lines.join("\n"),
    cited: { start: offsetOf(line), end: offsetOf(lastCited + 1) - 1 },
    linesCut: Math.max(0, Math.min(endLine, source.length) - lastCited),
  };
}
