import { type Collector, type SyntaxNode, unwrap } from "@x/codebase";
import { memberName } from "../../facts/syntax.js";

export interface Reach {
  kind: "mock.calls" | "private member" | "call order";
  line: number;
  /** It fetches a callback in order to call it. */
  fetchesCallback?: true;
}

const GLOBAL = /^(window|global|globalThis|document|process|navigator|console|e|err|error)$/;

export const reachesCollector: Collector<Reach[]> = {
  id: "reaches",
  collect({ ancestors, lineAt, text }) {
    const reaches: Reach[] = [];
    if (!/\b(any|calls|invocationCallOrder)\b/.test(text)) return { visitors: {}, finish: () => reaches };
    const called = new Set<string>();
    const heldIn = new Map<Reach, string>();
    return {
      visitors: {
        CallExpression({ callee }) {
          const target = unwrap(callee);
          if (target.type === "Identifier") called.add(target.name);
        },
        MemberExpression(node) {
          const object = unwrap(node.object);
          if (memberName(node) === "invocationCallOrder")
            reaches.push({ kind: "call order", line: lineAt(node.start) });
          else if (
            isCastToAny(node.object) &&
            object.type === "Identifier" &&
            !GLOBAL.test(object.name) &&
            !/^mock/.test(memberName(node) ?? "mock")
          ) {
            reaches.push({ kind: "private member", line: lineAt(node.start) });
          } else if (
            node.computed &&
            memberName(object) === "calls" &&
            object.type === "MemberExpression" &&
            memberName(unwrap(object.object)) === "mock"
          ) {
            const at = ancestors.findLastIndex(
              ({ type }) => !/^(MemberExpression|ChainExpression|TS\w+Expression)$/.test(type),
            );
            const user = ancestors[at];
            const isCalled =
              user?.type === "CallExpression" && user.callee === ancestors[at + 1] && !memberName(unwrap(user.callee));
            const reach: Reach = {
              kind: "mock.calls",
              line: lineAt(node.start),
              fetchesCallback: isCalled || undefined,
            };
            if (user?.type === "VariableDeclarator" && user.id.type === "Identifier") heldIn.set(reach, user.id.name);
            reaches.push(reach);
          }
        },
      },
      finish() {
        for (const [reach, name] of heldIn) if (called.has(name)) reach.fetchesCallback = true;
        return reaches;
      },
    };
  },
};

function isCastToAny(node: SyntaxNode): boolean {
  return node.type === "TSAsExpression" && node.typeAnnotation.type === "TSAnyKeyword";
}
