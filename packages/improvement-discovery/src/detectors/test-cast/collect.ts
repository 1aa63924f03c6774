import type { Collector, SyntaxNode } from "@x/codebase";
import { ERROR_ASSERTION } from "../../facts/tests.js";

export const castsCollector: Collector<{ type: string; line: number }[]> = {
  id: "casts",
  collect({ ancestors, lineAt, text }) {
    const casts: { type: string; line: number }[] = [];
    const expectsError = (node: SyntaxNode): boolean => {
      if (node.type !== "ExpressionStatement") return false;
      const source = text.slice(node.start, node.end);
      return /^(await )?(expect|assert)/.test(source) && ERROR_ASSERTION.test(source);
    };
    return {
      visitors: {
        TSAsExpression({ expression, typeAnnotation: type }) {
          const viaUnknown =
            expression.type === "TSAsExpression" && expression.typeAnnotation.type === "TSUnknownKeyword";
          if (!viaUnknown && type.type !== "TSAnyKeyword" && type.type !== "TSNeverKeyword") return;
          if (!ancestors.some(expectsError))
            casts.push({
              type: text.slice(type.start, type.end).replace(/\s+/g, " ").slice(0, 60),
              line: lineAt(type.start),
            });
        },
      },
      finish: () => casts,
    };
  },
};
