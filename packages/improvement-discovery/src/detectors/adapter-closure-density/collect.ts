import { type Collector, dottedName, type SyntaxNode, unwrap } from "@x/codebase";
import { isArrayCallback } from "../../facts/syntax.js";

/** Arrows that only forward a call or read a value, each with the object that it forwards to. */
export const forwardersCollector: Collector<{ line: number; target: string }[]> = {
  id: "forwarders",
  collect({ ancestors, lineAt }) {
    const forwarders: { line: number; target: string }[] = [];
    return {
      visitors: {
        ArrowFunctionExpression(node) {
          const parent = ancestors.at(-1);
          if (isArrayCallback(parent) || parent?.type === "VariableDeclarator") return;
          const target = forwardedTo(node.body);
          if (target) forwarders.push({ line: lineAt(node.start), target: target.split(".")[0] ?? target });
        },
      },
      finish: () => forwarders,
    };
  },
};

function forwardedTo(wrapped: SyntaxNode | null | undefined): string | undefined {
  const node = wrapped && unwrap(wrapped);
  switch (node?.type) {
    case "BlockStatement":
      return node.body.length === 1 ? forwardedTo(node.body[0]) : undefined;
    case "ExpressionStatement":
      return forwardedTo(node.expression);
    case "ReturnStatement":
    case "AwaitExpression":
      return forwardedTo(node.argument);
    case "CallExpression":
      return node.arguments.every(({ type }) => /^(Identifier|MemberExpression|SpreadElement)$/.test(type))
        ? dottedName(node.callee)
        : undefined;
    default:
      return dottedName(node);
  }
}
