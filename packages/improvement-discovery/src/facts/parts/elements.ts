import { dottedName, type NodeOf, type SyntaxNode, splitName } from "@x/codebase";
import { singular } from "@x/knowledge";
import { calledName, isFunction } from "../syntax.js";
import type { Element } from "./ranges.js";

const CONDITION = /^(IfStatement|SwitchCase|(Logical|Conditional)Expression)$/;
const LEAST_SIBLINGS = 3;

export const isComponent = (tag: string): boolean => /^\p{Lu}/u.test(tag);

/** What there is to know of a JSX element, after the row of like siblings that it starts, if any. */
export function elementsAt(node: NodeOf<"JSXElement">, ancestors: readonly SyntaxNode[], text: string): Element[] {
  const tagOf = (each: SyntaxNode | undefined): string =>
    each?.type === "JSXElement" ? text.slice(each.openingElement.name.start, each.openingElement.name.end) : "";
  const tag = tagOf(node);
  const { start, end } = node;
  // Most elements are too short to be a part, or to start one.
  if (!text.slice(start, Math.min(end, start + 300)).includes("\n")) return [{ start, end, tag, shownBy: 0 }];
  const shownBy = ancestors.findLast((each) => isFunction(each) || CONDITION.test(each.type))?.start ?? 0;
  const parent = ancestors.findLast((each) => each.type === "JSXElement" || each.type === "JSXFragment");
  const siblings = parent?.children.filter((child) => child.type !== "JSXText" || child.value.trim()) ?? [];
  const from = siblings.indexOf(node);
  const to = siblings.findIndex((sibling, at) => at > from && tagOf(sibling) !== tag);
  const isFirst = from >= 0 && isComponent(tag) && tagOf(siblings[from - 1]) !== tag;
  const row = isFirst ? siblings.slice(from, to < 0 ? undefined : to) : [];
  const wordsOf = (name: string): string[] => splitName(name).map(singular);
  const isBound =
    isComponent(tagOf(parent)) &&
    ((from === 0 && siblings.length === 1) || wordsOf(tag).some((word) => wordsOf(tagOf(parent)).includes(word)));
  const element = { start, end, tag, shownBy, isBound, itemOf: listMappedBy(ancestors) };
  return row.length >= LEAST_SIBLINGS
    ? [{ ...element, end: row.at(-1)?.end ?? end, count: row.length }, element]
    : [element];
}

/** For what the callback of `orders.map` returns: `orders`. */
function listMappedBy(ancestors: readonly SyntaxNode[]): string | undefined {
  const at = ancestors.findLastIndex(
    ({ type }) => !/^(ParenthesizedExpression|ReturnStatement|BlockStatement)$/.test(type),
  );
  const call = ancestors[at - 1];
  if (!isFunction(ancestors[at]) || call?.type !== "CallExpression" || calledName(call) !== "map") return undefined;
  return (call.callee.type === "MemberExpression" && dottedName(call.callee.object)) || "map";
}
