import { type Collector, dottedName, stringValue, unwrap } from "@x/codebase";
import { memberName } from "../../facts/syntax.js";

/** The keys of `Symbol.for` and of `globalThis`. */
export const globalKeysCollector: Collector<{ key: string; line: number }[]> = {
  id: "global-keys",
  collect({ lineAt, text }) {
    const keys: { key: string; line: number }[] = [];
    const note = (key: string | false | undefined, offset: number): void =>
      void (key && keys.push({ key, line: lineAt(offset) }));
    if (!text.includes("Symbol.for") && !text.includes("globalThis")) return { visitors: {}, finish: () => keys };
    return {
      visitors: {
        CallExpression: (node) =>
          note(dottedName(node.callee) === "Symbol.for" && stringValue(node.arguments[0]), node.start),
        MemberExpression: (node) =>
          note(dottedName(unwrap(node.object)) === "globalThis" && memberName(node), node.start),
      },
      finish: () => keys,
    };
  },
};
