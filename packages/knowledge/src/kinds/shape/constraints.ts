import { dottedName, keyName, type SyntaxNode, unwrap } from "@x/codebase";

const BOUNDS: Readonly<Record<string, string>> = {
  min: "min",
  gte: "min",
  minlength: "min",
  minvalue: "min",
  arrayminsize: "min",
  max: "max",
  lte: "max",
  maxlength: "max",
  maxvalue: "max",
  arraymaxsize: "max",
};
const VALIDATOR_LIBRARY = /^(z|zod|yup|joi|v)$/i;
/** The field builds on a named schema or constant, whose demands are not seen here. */
export const BY_REFERENCE = "…";
const FORMAT = /^(?:is)?(email|url|uuid|int|positive|nonnegative|alphanumeric)$/;

/** A number, also where it is worked out from literals, as in `5 * 1024`. */
export function numberOf(wrapped: SyntaxNode | null | undefined): number | undefined {
  const node = wrapped && unwrap(wrapped);
  if (node?.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
  if (node?.type !== "BinaryExpression" || (node.operator !== "*" && node.operator !== "**")) return undefined;
  const [left, right] = [numberOf(node.left), numberOf(node.right)];
  if (left === undefined || right === undefined) return undefined;
  return node.operator === "*" ? left * right : left ** right;
}

/** What a validator chain (zod, yup, Joi, valibot) or a decorator (class-validator) demands: `max 80`, `email`. */
export function constraintsOf(wrapped: SyntaxNode): string[] {
  const node = unwrap(wrapped);
  if (node.type !== "CallExpression")
    return node.type === "Identifier" && !VALIDATOR_LIBRARY.test(node.name) ? [BY_REFERENCE] : [];
  const { callee, arguments: args } = node;
  const isChained = callee.type === "MemberExpression";
  const name = ((isChained ? keyName(callee.property, callee.computed) : dottedName(callee)) ?? "").toLowerCase();
  const earlier = isChained ? constraintsOf(callee.object) : [];
  const [first, second] = [numberOf(args[0]), numberOf(args[1])];
  const pattern = args[0]?.type === "Literal" && "regex" in args[0] ? args[0].regex.pattern : undefined;
  if (/^(pipe|optional|nullable|nullish)$/.test(name)) return [...earlier, ...args.flatMap(constraintsOf)];
  if (name === "length" && first !== undefined) return [...earlier, `min ${first}`, `max ${second ?? first}`];
  if (Object.hasOwn(BOUNDS, name)) return [...earlier, first === undefined ? BY_REFERENCE : `${BOUNDS[name]} ${first}`];
  if (/^(regex|matches|pattern)$/.test(name)) return [...earlier, pattern ? `/${pattern}/` : BY_REFERENCE];
  const format = FORMAT.exec(name)?.[1];
  return format ? [...earlier, format] : earlier;
}
