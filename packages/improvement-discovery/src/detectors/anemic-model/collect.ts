import { type Collector, type SyntaxNode, unwrap } from "@x/codebase";
import { annotationOf, comparisonOf, isWritten, memberName, typeNameOf } from "../../facts/syntax.js";
import { addTo } from "../../support/collections.js";

export interface Access {
  field: string;
  line: number;
  isWrite?: true;
}

/** The checks and writes that a file makes on variables of each named type. A name has one type throughout a file. */
export const accessesCollector: Collector<{ type: string; accesses: Access[] }[]> = {
  id: "accesses",
  collect({ ancestors, lineAt }) {
    const typeOf = new Map<string, string>();
    const byVariable = new Map<string, Access[]>();
    const note = (node: SyntaxNode, isWrite?: true): void => {
      const object = node.type === "MemberExpression" ? unwrap(node.object) : undefined;
      const field = memberName(node);
      if (object?.type === "Identifier" && field)
        addTo(byVariable, object.name, { field, line: lineAt(node.start), isWrite });
    };
    return {
      visitors: {
        Identifier(node) {
          const type = node.typeAnnotation && typeNameOf(annotationOf(node));
          if (type) typeOf.set(node.name, type);
        },
        MemberExpression(node) {
          if (isWritten(node, ancestors.at(-1))) note(node, true);
        },
        BinaryExpression(node) {
          const isEnumCheck = /^[!=]==$/.test(node.operator) && /^[A-Z]/.test(memberName(node.right) ?? "");
          const subject = comparisonOf(node)?.subject ?? (isEnumCheck ? node.left : undefined);
          if (subject) note(unwrap(subject));
        },
      },
      finish() {
        const byType = new Map<string, Access[]>();
        for (const [variable, accesses] of byVariable) {
          const type = typeOf.get(variable);
          if (type) for (const access of accesses) addTo(byType, type, access);
        }
        return [...byType].flatMap(([type, accesses]) => (accesses.length >= 3 ? { type, accesses } : []));
      },
    };
  },
};
