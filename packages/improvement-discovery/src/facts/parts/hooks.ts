import type { Part } from "../function-shape.js";
import { bundleOf, declarationsIn, isSetter, partOfBundle } from "./along.js";
import { countIn, holds, LARGEST_SHARE, linesOf, type Search, startOf } from "./ranges.js";

const [LEAST_LINES, LEAST_OWN_LINES] = [45, 10];
const [MOST_TAKEN, MOST_GIVEN] = [5, 3];

/** Each handler or value that has state or queries of its own, and so could be a hook with them. */
export function findHookParts({ fn, frame, marks, file, taken }: Search): Part[] {
  if (countIn(marks.hookCalls, fn) === 0) return [];
  let declarations = declarationsIn(fn, marks, file, taken);
  return declarations.toReversed().flatMap(({ node, own }): Part[] => {
    // No hook may follow a return.
    const isOpen = !taken.includes(node) && frame.returns.every((at) => at > node.start);
    if (!isOpen || linesOf(file, node) < LEAST_OWN_LINES) return [];
    const bundle = bundleOf(node, declarations, fn, marks, file);
    if (!bundle?.hasState || bundle.takes.length > MOST_TAKEN || own.length > MOST_GIVEN) return [];
    // A hook that sets much of its caller's state has left its job behind.
    if (bundle.takes.filter(({ name }) => isSetter(name)).length > 1) return [];
    const hasMarkup = marks.elements.some(({ start }) => holds(node, start));
    if (hasMarkup || bundle.lines < LEAST_LINES || bundle.lines > LARGEST_SHARE * linesOf(file, fn)) return [];
    taken.push(...bundle.ranges);
    declarations = declarations.filter((each) => !taken.includes(each.node));
    const gives = own.map(({ name }) => name);
    return [
      { kind: "hook", start: startOf(file.text, node), gives, ...partOfBundle(bundle, node, frame.branches, file) },
    ];
  });
}
