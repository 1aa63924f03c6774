import { dottedName, keyName, type SyntaxNode, stringValue, unwrap } from "@x/codebase";
import type { Evaluator } from "../../support/values.js";

/** What a comparison, formula or condition decides, in a form that survives renaming, negating and swapping sides. */
export interface Decision {
  /** `=value` for a test against a constant, `?name` for a flag, `name~` for a threshold, else an operator with its operands. */
  key: string;
  /** The field or variable that it is about. */
  subject: string;
}

const CONSTANT_NAME = /^[A-Z][A-Z\d_]+$|^[A-Z]\w*(\.[A-Z]\w*)+$/;
const MEMBERSHIP = /^(includes|startsWith|endsWith|has)$/;
const ARITHMETIC = /^[-+*/%]$/;
/** Counts of parts, powers of two, and units of time or angle. */
const TECHNICAL_NUMBER = /^([0-4]|8|16|32|64|128|255|256|1024|0\.5|24|60|180|360|1000|3600|60000|86400|86400000)$/;

/** A number that somebody chose. */
export function isFigure(operand: string | undefined): boolean {
  if (operand === undefined || !/^\d[\d.]*$/.test(operand) || TECHNICAL_NUMBER.test(operand)) return false;
  // A megabyte is a unit too.
  return !Number.isInteger(Math.log2(Number(operand)) / 10);
}

/** A string, or an enum member, in one spelling. */
export function constantOf(node: SyntaxNode): string | undefined {
  const literal = stringValue(node);
  if (literal !== undefined) return literal.toLowerCase().slice(0, 60);
  const name = node.type === "Identifier" || node.type === "MemberExpression" ? dottedName(node) : undefined;
  return name && CONSTANT_NAME.test(name) ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : undefined;
}

/** The last name of an operand: `total` for `order.total`, but `items.length` for `order.items.length`. */
function operandOf(wrapped: SyntaxNode): string | undefined {
  const node = unwrap(wrapped);
  if (node.type === "Literal") return typeof node.value === "number" ? String(node.value) : undefined;
  if (node.type === "Identifier") return node.name === "undefined" ? undefined : node.name;
  if (node.type === "LogicalExpression") return operandOf(node.left);
  if (node.type === "CallExpression") return operandOf(node.callee);
  if (node.type !== "MemberExpression") return undefined;
  const name = keyName(node.property, node.computed);
  if (name === "length" || name === "size") return `${operandOf(node.object) ?? ""}.${name}`;
  return !name || /^(trim|toLowerCase|toUpperCase|toString|getTime)$/.test(name) ? operandOf(node.object) : name;
}

export function equalityWith(subject: SyntaxNode, value: SyntaxNode): Decision[] {
  const constant = subject.type === "UnaryExpression" ? undefined : constantOf(value);
  return constant ? [{ key: `=${constant}`, subject: operandOf(subject) ?? "" }] : [];
}

export function decisionsOfBinary(
  { operator, left, right }: SyntaxNode & { type: "BinaryExpression" },
  evaluate: Evaluator,
): Decision[] {
  const [a, b] = [left, right].map((side) => evaluate(side)?.toString() ?? operandOf(side));
  if (/^[!=]==?$/.test(operator)) {
    if (left.type === "UnaryExpression" || right.type === "UnaryExpression") return [];
    const [withConstant] = [...equalityWith(left, right), ...equalityWith(right, left)];
    if (withConstant) return [withConstant];
    if (a && b) return [{ key: [a, b].sort().join("=="), subject: a }];
    return a || b ? [{ key: `?${a ?? b}`, subject: a ?? b ?? "" }] : [];
  }
  // `a < b` and `a >= b` draw the same line; `a <= b` draws another.
  if (/^[<>]=?$/.test(operator)) {
    const [low, high] = operator === "<" || operator === ">=" ? [a, b] : [b, a];
    const subject = (/^\d/.test(a ?? "0") ? b : a) ?? "";
    // The field alone still matches once the number has drifted, and the number alone once the variable is renamed.
    if (isFigure(low))
      return [
        { key: `${subject}~`, subject },
        { key: `${low}<`, subject },
      ];
    if (isFigure(high))
      return [
        { key: `${subject}~`, subject },
        { key: `<${high}`, subject },
      ];
    return a || b ? [{ key: `${low ?? ""}<${high ?? ""}`, subject }] : [];
  }
  if (!ARITHMETIC.test(operator) || stringValue(left) !== undefined || stringValue(right) !== undefined) return [];
  const operands = [a ?? "", b ?? ""];
  const subject = operands.find((name) => /^\D/.test(name));
  const figure = operands.find(isFigure);
  if (figure) return [{ key: operator + figure, subject: subject ?? "" }];
  return subject
    ? [{ key: (operator === "+" || operator === "*" ? operands.sort() : operands).join(operator), subject }]
    : [];
}

/** `[A, B].includes(x)`, `x.startsWith("a")` and the like. */
export function decisionsOfCall({
  callee,
  arguments: [argument],
}: SyntaxNode & { type: "CallExpression" }): Decision[] {
  if (
    callee.type !== "MemberExpression" ||
    !argument ||
    !MEMBERSHIP.test(keyName(callee.property, callee.computed) ?? "")
  )
    return [];
  const object = unwrap(callee.object);
  if (object.type !== "ArrayExpression") return equalityWith(object, argument);
  return object.elements.flatMap((element) => (element ? equalityWith(argument, element) : []));
}

/** The fields and predicates that a condition tests just for being true. */
export function flagsOf(wrapped: SyntaxNode): { decision: Decision; node: SyntaxNode }[] {
  const node = unwrap(wrapped);
  if (node.type === "UnaryExpression" && node.operator === "!") return flagsOf(node.argument);
  if (node.type === "LogicalExpression")
    return node.operator === "??" ? flagsOf(node.left) : [...flagsOf(node.left), ...flagsOf(node.right)];
  const name = node.type === "MemberExpression" || node.type === "Identifier" ? operandOf(node) : undefined;
  return name ? [{ decision: { key: `?${name}`, subject: name }, node }] : [];
}
