import type { ParsedFile, SyntaxNode } from "@x/codebase";
import { sumOf } from "@x/core";
import type { Part } from "../function-shape.js";
import type { FunctionNode } from "../syntax.js";
import { bodyOf, countIn, holds, type Landmarks, linesOf, type Range } from "./ranges.js";
import type { Variable } from "./variables.js";

/** A statement at the top of a function, with the variables that it declares for others. */
export interface Declaration {
  node: SyntaxNode;
  own: Variable[];
}

export const isSetter = (name: string): boolean => /^set\p{Lu}/u.test(name);

/** As in `[isOpen, setIsOpen]`. */
export const isState = ({ own }: Declaration): boolean => own.length === 2 && isSetter(own[1]?.name ?? "");

/** A range, with the declarations that only it needs. */
interface Bundle {
  along: Declaration[];
  ranges: Range[];
  lines: number;
  /** What they still need of the function. */
  takes: Variable[];
  /** One of the declarations calls a hook. */
  hasState: boolean;
}

/** Those that are not `taken` yet, and that wait for nothing. */
export function declarationsIn(
  fn: FunctionNode,
  { variables }: Landmarks,
  { text }: ParsedFile,
  taken: readonly Range[],
): Declaration[] {
  const waits = ({ start, end }: Range): boolean =>
    /\bawait\b/.test(text.slice(start, end).split(/=>|\bfunction\b/)[0] ?? "");
  return bodyOf(fn.body)
    .filter(({ type }) => type === "VariableDeclaration" || type === "FunctionDeclaration")
    .filter((node) => !taken.some((range) => holds(range, node.start)) && !waits(node))
    .map((node) => ({
      node,
      own: variables.filter(({ declaredAt, uses }) => holds(node, declaredAt) && countIn(uses, node) < uses.length),
    }))
    .filter(({ own }) => own.length > 0);
}

/** Nothing where a closure assigns what it takes, since a copy would miss that. */
export function bundleOf(
  range: Range,
  declarations: readonly Declaration[],
  fn: FunctionNode,
  { variables, hookCalls }: Landmarks,
  file: ParsedFile,
): Bundle | undefined {
  const ranges = [range];
  const usesIn = ({ uses }: Variable, among: readonly Range[]): number => sumOf(among, (each) => countIn(uses, each));
  const along: Declaration[] = [];
  for (const declaration of declarations.toReversed()) {
    const { node, own } = declaration;
    if (node.end > range.start || own.some((each) => usesIn(each, [node, ...ranges]) < each.uses.length)) continue;
    along.unshift(declaration);
    ranges.push(node);
  }
  const takes = variables.filter(
    (each) => usesIn(each, ranges) > 0 && !ranges.some((one) => holds(one, each.declaredAt)),
  );
  if (takes.some(({ writes }) => writes.some(({ by }) => by > fn.start))) return undefined;
  const hasState = along.some(({ node }) => countIn(hookCalls, node) > 0);
  return { along, ranges, takes, hasState, lines: sumOf(ranges, (each) => linesOf(file, each)) };
}

export function partOfBundle(
  { along, ranges, takes }: Bundle,
  { start, end }: Range,
  branches: readonly number[],
  { lineAt }: ParsedFile,
): Pick<Part, "line" | "endLine" | "branches" | "takes" | "along"> {
  return {
    line: lineAt(start),
    endLine: lineAt(end),
    branches: sumOf(ranges, (range) => countIn(branches, range)),
    takes: takes.map(({ name }) => name),
    along: along.map(({ node, own }) => ({
      name: own[0]?.name ?? "",
      line: lineAt(node.start),
      endLine: lineAt(node.end),
    })),
  };
}
