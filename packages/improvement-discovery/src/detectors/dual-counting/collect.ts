import { type Collector, dottedName, unwrap } from "@x/codebase";
import { memberName } from "../../facts/syntax.js";

/** Reads of the form `a.x ?? b.x`. */
export const fallbacksCollector: Collector<{ member: string; line: number; text: string }[]> = {
  id: "fallbacks",
  collect({ lineAt }) {
    const reads: { member: string; line: number; text: string }[] = [];
    return {
      visitors: {
        LogicalExpression({ operator, left, right, start }) {
          const member = operator === "??" && memberName(unwrap(left));
          if (!member || member !== memberName(unwrap(right))) return;
          reads.push({
            member,
            line: lineAt(start),
            text: `${dottedName(left) ?? member} ?? ${dottedName(right) ?? member}`,
          });
        },
      },
      finish: () => reads,
    };
  },
};
