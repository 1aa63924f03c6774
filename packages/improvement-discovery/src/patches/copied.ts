// A cut that stands elsewhere too wants a merge. To give one copy a function of its own only hides the other.
import { once } from "@x/core";
import type { ts as TS } from "ts-morph";
import { TELLING_LINE } from "../history/edits.js";
import { programOf } from "../project/place.js";
import type { Project } from "../project/project.js";

/** The cases of one function are alike in many lines, and still worth a function each. */
const COPIED_SHARE = { inside: 0.8, outside: 0.7 };

const linesIn = (text: string): string[] =>
  text.split("\n").flatMap((line) => (TELLING_LINE.test(line) ? line.trim() : []));

/** Looks in the rest of the function, the rest of its file, and the other costly files of its program. */
export function copyTestFor(
  { codebase, churn }: Project,
  file: string,
  fn: TS.Node,
): (nodes: readonly TS.Node[]) => boolean {
  const { text } = fn.getSourceFile();
  const outside = once(() => {
    const others = [...(churn?.costs.keys() ?? [])]
      .filter((other) => other !== file && programOf(codebase, other) === programOf(codebase, file))
      .map((other) => codebase.snapshot.read(other) ?? "");
    return [text.slice(0, fn.pos) + text.slice(fn.end), ...others].map((each) => new Set(linesIn(each)));
  });
  return (nodes) => {
    const [start, end] = [nodes[0]?.pos, nodes.at(-1)?.end];
    const own = linesIn(text.slice(start, end));
    const shareIn = (lines: ReadonlySet<string>): number => own.filter((line) => lines.has(line)).length / own.length;
    const inside = new Set(linesIn(text.slice(fn.pos, start) + text.slice(end, fn.end)));
    return shareIn(inside) >= COPIED_SHARE.inside || outside().some((lines) => shareIn(lines) >= COPIED_SHARE.outside);
  };
}
