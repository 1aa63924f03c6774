import { unique } from "../../support/collections.js";
import type { Part } from "../function-shape.js";
import { bundleOf, declarationsIn, isState, partOfBundle } from "./along.js";
import { isComponent } from "./elements.js";
import { countIn, type Element, holds, LARGEST_SHARE, linesOf, type Search } from "./ranges.js";

const [LEAST_LINES, MOST_LINES] = [25, 200];
/** A component that is an item of a list, or that has state or handlers of its own, is worth a few more props. */
const [MOST_PROPS, MOST_PROPS_WITH_A_JOB] = [3, 6];
/** A long one is worth one for so many of its lines. */
const [LINES_PER_PROP, MOST_PROPS_OF_ALL] = [15, 9];
const LEAST_OWN_LINES = 8;

/** The outermost elements that could be components, each with the declarations that only it needs. */
export function findMarkupParts({ fn, frame, marks, file, taken }: Search): Part[] {
  const { elements, hookCalls } = marks;
  if (elements.length === 0) return [];
  const declarations = declarationsIn(fn, marks, file, taken);
  const stateless = declarations.filter(({ node }) => countIn(hookCalls, node) === 0);

  const partOf = (element: Element): Part | undefined => {
    // State would start anew each time that a condition shows it, and once for each item of a list.
    const bundle = bundleOf(element, element.shownBy === fn.start ? declarations : stateless, fn, marks, file);
    if (!bundle || bundle.lines > LARGEST_SHARE * linesOf(file, fn)) return undefined;
    const { along, takes, lines, hasState } = bundle;
    const hasJob =
      element.itemOf || element.count || lines - linesOf(file, element) >= LEAST_OWN_LINES || along.some(isState);
    // A component that is declared inside another has to leave first.
    const takesComponent = takes.some(({ name }) => isComponent(name) && elements.some(({ tag }) => tag === name));
    const mostProps = hasJob
      ? Math.max(MOST_PROPS_WITH_A_JOB, Math.min(MOST_PROPS_OF_ALL, lines / LINES_PER_PROP))
      : MOST_PROPS;
    if (takes.length > mostProps || takesComponent) return undefined;
    const components = elements.filter(
      (other) => other.start !== element.start && !other.count && isComponent(other.tag),
    );
    return {
      kind: "markup",
      start: `<${element.tag}>`,
      remark: marks.remarkAbove(element.start),
      around: unique(components.filter(({ start }) => holds(element, start)).map(({ tag }) => tag)).slice(0, 2),
      itemOf: element.itemOf,
      count: element.count,
      gives: [],
      stateLastsWith: hasState ? components.findLast((other) => holds(other, element.start))?.tag : undefined,
      ...partOfBundle(bundle, element, frame.branches, file),
    };
  };

  return elements.flatMap((element) => {
    const lines = linesOf(file, element);
    const isFree = lines >= LEAST_LINES && lines <= MOST_LINES && !taken.some((range) => holds(range, element.start));
    const part = isFree && !element.isBound && partOf(element);
    if (part) taken.push(element);
    return part || [];
  });
}
