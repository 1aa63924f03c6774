import type { ParsedFile } from "@x/codebase";
import type { Frame, Part } from "../function-shape.js";
import type { FunctionNode } from "../syntax.js";
import { findCallbackParts } from "./callbacks.js";
import { findHookParts } from "./hooks.js";
import { findMarkupParts } from "./markup.js";
import { countIn, holds, type Landmarks, type Search } from "./ranges.js";
import { findStateParts } from "./state.js";
import { findStatementParts } from "./statements.js";

/** The parts that could leave a function as they are, because little flows in and out of them. None overlaps another. */
export function findParts(fn: FunctionNode, frame: Frame, all: Landmarks, file: ParsedFile): Part[] {
  const marks = {
    ...all,
    variables: all.variables.filter(({ uses }) => countIn(uses, fn) > 0),
    elements: all.elements.filter(({ start }) => holds(fn, start)),
  };
  const mentionsThis = file.text.slice(fn.start, fn.end).includes("this.");
  const usesThis = ({ line, endLine }: Part): boolean =>
    mentionsThis && countIn(marks.linesWithThis, { start: line, end: endLine + 1 }) > 0;
  const search: Search = { fn, frame, marks, file, taken: [] };
  return [findHookParts, findStateParts, findStatementParts, findCallbackParts, findMarkupParts]
    .flatMap((find) => find(search))
    .map((part) => (usesThis(part) ? { ...part, usesThis: true } : part))
    .sort((a, b) => a.line - b.line);
}
