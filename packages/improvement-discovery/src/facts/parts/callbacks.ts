import type { Part } from "../function-shape.js";
import { bundleOf, partOfBundle } from "./along.js";
import { countIn, holds, LARGEST_SHARE, linesOf, type Search } from "./ranges.js";

const [LEAST_LINES, MOST_LINES] = [35, 160];
/** A long one is worth a variable for so many lines. */
const [MOST_TAKEN, LINES_PER_TAKEN, MOST_TAKEN_OF_ALL] = [6, 12, 8];
const LEAST_BRANCHES = 3;

/** The long callbacks that could be functions with a name. Markup and hooks have to stay in a component. */
export function findCallbackParts({ fn, marks, file, taken }: Search): Part[] {
  return marks.callbacks.flatMap((callback): Part[] => {
    const lines = linesOf(file, callback);
    const fits = lines >= LEAST_LINES && lines <= Math.min(MOST_LINES, LARGEST_SHARE * linesOf(file, fn));
    if (!fits || !holds(fn, callback.start) || countIn(marks.branches, callback) < LEAST_BRANCHES) return [];
    const isTaken = taken.some(({ start, end }) => start < callback.end && callback.start < end);
    const hasMarkup = marks.elements.some(({ start }) => holds(callback, start));
    const bundle =
      !isTaken && !hasMarkup && countIn(marks.hookCalls, callback) === 0 && bundleOf(callback, [], fn, marks, file);
    const mostTaken = Math.max(MOST_TAKEN, Math.min(MOST_TAKEN_OF_ALL, lines / LINES_PER_TAKEN));
    if (!bundle || bundle.takes.length > mostTaken) return [];
    taken.push(callback);
    return [{ kind: "callback", start: callback.call, gives: [], ...partOfBundle(bundle, callback, [], file) }];
  });
}
