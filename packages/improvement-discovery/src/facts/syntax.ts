import { boundNames, dottedName, keyName, type NodeOf, type SyntaxNode, stringValue, type Visitors } from "@x/codebase";

export type FunctionNode = NodeOf<"FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression">;
export type ClassNode = NodeOf<"ClassDeclaration" | "ClassExpression">;

const ARRAY_METHOD =
  /^(map|flatMap|filter|forEach|reduce|reduceRight|some|every|find|findIndex|findLast|findLastIndex|sort|toSorted|replace|replaceAll)$/;

export function isFunction(node: SyntaxNode | null | undefined): node is FunctionNode {
  const type = node?.type;
  return type === "ArrowFunctionExpression" || type === "FunctionExpression" || type === "FunctionDeclaration";
}

export function onFunctions(enter: (node: FunctionNode) => void, exit?: (node: FunctionNode) => void): Visitors {
  return {
    FunctionDeclaration: enter,
    FunctionExpression: enter,
    ArrowFunctionExpression: enter,
    "FunctionDeclaration:exit": exit,
    "FunctionExpression:exit": exit,
    "ArrowFunctionExpression:exit": exit,
  };
}

/** The name of the member that `node` reads, if it is such a read. */
export function memberName(node: SyntaxNode | null | undefined): string | undefined {
  return node?.type === "MemberExpression" ? keyName(node.property, node.computed) : undefined;
}

/** `x` for `this.x`. */
export function ownMember(node: SyntaxNode | null | undefined): string | undefined {
  return node?.type === "MemberExpression" && node.object.type === "ThisExpression" ? memberName(node) : undefined;
}

/** The function or method that a call names, without what it is called on. */
export function calledName({ callee }: NodeOf<"CallExpression" | "NewExpression">): string | undefined {
  return callee.type === "Identifier" ? callee.name : memberName(callee);
}

/** Such a callback runs at once, so it is a loop body rather than a closure. */
export function isArrayCallback(parent: SyntaxNode | undefined): boolean {
  return parent?.type === "CallExpression" && ARRAY_METHOD.test(memberName(parent.callee) ?? "");
}

export function isWritten(node: SyntaxNode, parent: SyntaxNode | undefined): boolean {
  return parent?.type === "UpdateExpression" || (parent?.type === "AssignmentExpression" && parent.left === node);
}

/** False for an identifier that is a property's name. */
export function isVariable(node: SyntaxNode, parent: SyntaxNode | undefined): boolean {
  if (parent?.type === "MemberExpression") return parent.computed || parent.object === node;
  return !(parent && "key" in parent && parent.key === node && !("computed" in parent && parent.computed));
}

/** The type written on a parameter, variable or field. */
export function annotationOf(node: SyntaxNode): SyntaxNode | undefined {
  const annotation = "typeAnnotation" in node ? (node.typeAnnotation as SyntaxNode | null | undefined) : undefined;
  return annotation?.type === "TSTypeAnnotation" ? annotation.typeAnnotation : undefined;
}

/** The name in `T`, `T | undefined` or `Readonly<T>`. */
export function typeNameOf(type: SyntaxNode | undefined): string | undefined {
  if (type?.type === "TSUnionType") {
    const kept = type.types.filter((part) => part.type !== "TSNullKeyword" && part.type !== "TSUndefinedKeyword");
    return kept.length === 1 ? typeNameOf(kept[0]) : undefined;
  }
  if (type?.type !== "TSTypeReference") return undefined;
  const name = dottedName(type.typeName);
  return name === "Readonly" ? typeNameOf(type.typeArguments?.params[0]) : name;
}

/** A parameter without its default value or access modifier. */
export function parameterPattern(parameter: SyntaxNode): SyntaxNode {
  if (parameter.type === "TSParameterProperty") return parameterPattern(parameter.parameter);
  return parameter.type === "AssignmentPattern" ? parameter.left : parameter;
}

export function parameterNames({ params }: FunctionNode): string[] {
  return params.flatMap((parameter) => boundNames(parameterPattern(parameter)));
}

export function className(node: ClassNode, parent: SyntaxNode | undefined): string {
  return node.id?.name ?? (parent?.type === "VariableDeclarator" ? dottedName(parent.id) : undefined) ?? "default";
}

/** `memo(…)` and `React.memo(…)` give back what they are given; `list.map(…)` and `bus.subscribe(…)` do not. */
function isWrapper(callee: SyntaxNode): boolean {
  return callee.type !== "MemberExpression" || dottedName(callee.object) === "React";
}

/** What a reader would call a function. A callback goes by the call that takes it. */
export function functionName(node: FunctionNode, ancestors: readonly SyntaxNode[]): string {
  if (node.id) return node.id.name;
  const [outer, parent] = [ancestors.at(-2), ancestors.at(-1)];
  switch (parent?.type) {
    case "VariableDeclarator":
      return dottedName(parent.id) ?? "anonymous";
    case "AssignmentExpression":
      return dottedName(parent.left) ?? "anonymous";
    case "ExportDefaultDeclaration":
      return "default";
    case "Property":
      return keyName(parent.key, parent.computed) ?? "anonymous";
    case "MethodDefinition":
    case "PropertyDefinition":
      return `${className(ancestors.at(-3) as ClassNode, ancestors.at(-4))}.${keyName(parent.key, parent.computed) ?? "computed"}`;
    case "JSXExpressionContainer":
      return outer?.type === "JSXAttribute" && outer.name.type === "JSXIdentifier" ? outer.name.name : "anonymous";
    case "CallExpression":
    case "NewExpression": {
      if (parent.callee === node) return "anonymous";
      const holder = outer?.type === "VariableDeclarator" && isWrapper(parent.callee) && dottedName(outer.id);
      const callee = dottedName(parent.callee)?.split(".").slice(-2).join(".") ?? calledName(parent) ?? "anonymous";
      return holder || `${callee}(${stringValue(parent.arguments[0])?.slice(0, 60) ?? ""})`;
    }
    default:
      return "anonymous";
  }
}

/** The side of `a === "text"` that is compared, with the text. */
export function comparisonOf(node: NodeOf<"BinaryExpression">): { subject: SyntaxNode; text: string } | undefined {
  if (!/^[!=]==?$/.test(node.operator)) return undefined;
  const right = stringValue(node.right);
  if (right !== undefined) return { subject: node.left, text: right };
  const left = stringValue(node.left);
  return left === undefined ? undefined : { subject: node.right, text: left };
}
