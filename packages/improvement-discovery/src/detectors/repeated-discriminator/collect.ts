import { type Collector, dottedName, unwrap } from "@x/codebase";
import { comparisonOf, memberName, ownMember } from "../../facts/syntax.js";

export interface Comparison {
  /** What is compared, such as `job.status`. */
  subject: string;
  text: string;
  line: number;
}

export const comparisonsCollector: Collector<Comparison[]> = {
  id: "comparisons",
  collect({ ancestors, lineAt }) {
    const comparisons: Comparison[] = [];
    return {
      visitors: {
        BinaryExpression(node) {
          const comparison = comparisonOf(node);
          if (!comparison || !/^\w[\w .:-]{1,40}$/.test(comparison.text)) return;
          const compared = unwrap(comparison.subject);
          const subject =
            compared.type === "Identifier"
              ? compared.name
              : memberName(compared) && (dottedName(compared) ?? memberName(compared));
          // An owner may look at its own state, and markup may choose how each variant looks.
          if (!subject || ownMember(compared) || ancestors.some(({ type }) => type === "JSXExpressionContainer"))
            return;
          comparisons.push({ subject, text: comparison.text, line: lineAt(node.start) });
        },
      },
      finish: () => comparisons,
    };
  },
};
