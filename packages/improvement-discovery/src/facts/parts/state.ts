import type { SyntaxNode } from "@x/codebase";
import { sumOf } from "@x/core";
import type { Part } from "../function-shape.js";
import { type Declaration, declarationsIn, isSetter, isState } from "./along.js";
import { bodyOf, countIn, holds, LARGEST_SHARE, linesOf, type Search } from "./ranges.js";
import type { Variable } from "./variables.js";

const [LEAST_LINES, LEAST_STATEMENTS, MOST_STATEMENTS] = [35, 3, 16];
const [MOST_TAKEN, MOST_GIVEN] = [5, 5];
/** A hook with a wide interface must be long to be worth it. */
const LINES_PER_VARIABLE = 7;

/** Each piece of a component's state that could be a hook, with the effects and handlers that set it. */
export function findStateParts({ fn, frame, marks, file, taken }: Search): Part[] {
  const { variables, hookCalls, elements } = marks;
  if (!variables.some(({ name }) => isSetter(name))) return [];
  const declarations = declarationsIn(fn, marks, file, taken);
  if (!declarations.some(isState)) return [];
  const effects = bodyOf(fn.body).filter(
    (node) => node.type === "ExpressionStatement" && hookCalls.includes(node.start),
  );
  // No hook may follow a return.
  const movable = [...declarations, ...effects.map((node) => ({ node, own: [] }))].filter(
    ({ node }) => frame.returns.every((at) => at > node.start) && !elements.some(({ start }) => holds(node, start)),
  );
  const usesIn = ({ uses }: Variable, group: Iterable<Declaration>): number =>
    sumOf(group, ({ node }) => countIn(uses, node));

  /** The state, all that sets it, any other state which that sets, and whatever only those need. */
  const groupAround = (state: Declaration): Declaration[] => {
    const group = new Set([state]);
    const belongs = (other: Declaration): boolean =>
      [...group].some((each) => sets(other.node, each) || sets(each.node, other)) ||
      (other.own.length > 0 && other.own.every((each) => usesIn(each, [...group, other]) === each.uses.length));
    for (let size = 0; size < group.size && group.size <= MOST_STATEMENTS; ) {
      size = group.size;
      for (const other of movable) if (!group.has(other) && belongs(other)) group.add(other);
    }
    return [...group].sort((a, b) => a.node.start - b.node.start);
  };

  const partOf = (group: readonly Declaration[]): Part | undefined => {
    const nodes = group.map(({ node }) => node);
    const isInside = (at: number): boolean => nodes.some((node) => holds(node, at));
    const takes = variables.filter((each) => !isInside(each.declaredAt) && usesIn(each, group) > 0);
    const gives = group.flatMap(({ own }) => own).filter(({ uses }) => !uses.every(isInside));
    const lines = sumOf(nodes, (node) => linesOf(file, node));
    const isNarrow =
      takes.length <= MOST_TAKEN &&
      gives.length <= MOST_GIVEN &&
      lines >= Math.max(LEAST_LINES, LINES_PER_VARIABLE * (takes.length + gives.length));
    if (!isNarrow || lines > LARGEST_SHARE * linesOf(file, fn)) return undefined;
    // A hook that sets its caller's state has left its job behind.
    if (takes.filter(({ name }) => isSetter(name)).length > 1) return undefined;
    // A copy would miss an assignment.
    if ([...takes, ...gives].some(({ writes }) => writes.length > 0)) return undefined;
    // It is called after what it takes is declared, and before what it returns is needed.
    const firstNeed = Math.min(...gives.flatMap(({ uses }) => uses.filter((at) => !isInside(at))));
    const place = nodes.findLast(({ start }) => start < firstNeed);
    if (!place || takes.some(({ declaredAt }) => declaredAt > place.start)) return undefined;
    const passes = (own: SyntaxNode, other: SyntaxNode): boolean =>
      own.start < other.start !== place.start < other.start;
    const [own, others] = [
      effects.filter(({ start }) => isInside(start)),
      effects.filter(({ start }) => !isInside(start)),
    ];
    const members = group.map(({ node, own }) => ({
      name: own[0]?.name ?? "",
      line: file.lineAt(node.start),
      endLine: file.lineAt(node.end),
    }));
    const at = nodes.indexOf(place);
    const { name = "", line = 0, endLine = 0 } = members[at] ?? {};
    return {
      kind: "state",
      line,
      endLine,
      start: name,
      around: group.filter(isState).flatMap(({ own }) => own[0]?.name ?? []),
      along: members.toSpliced(at, 1),
      branches: sumOf(nodes, (node) => countIn(frame.branches, node)),
      takes: takes.map(({ name }) => name),
      gives: gives.map(({ name }) => name),
      reordersEffects: own.some((effect) => others.some((other) => passes(effect, other))) || undefined,
    };
  };

  return movable.filter(isState).flatMap((state) => {
    const group = taken.includes(state.node) ? [] : groupAround(state);
    const isFree = group.every(({ node }) => !taken.some((range) => holds(range, node.start)));
    const fits = group.length >= LEAST_STATEMENTS && group.length <= MOST_STATEMENTS;
    const part = isFree && fits ? partOf(group) : undefined;
    if (part) taken.push(...group.map(({ node }) => node));
    return part ?? [];
  });
}

const sets = (node: SyntaxNode, state: Declaration): boolean =>
  isState(state) && countIn(state.own[1]?.uses ?? [], node) > 0;
