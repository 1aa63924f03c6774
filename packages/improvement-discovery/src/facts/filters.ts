import { type Collector, dottedName, type SyntaxNode, stringValue, unwrap } from "@x/codebase";
import { calledName, isFunction, memberName } from "./syntax.js";

export interface Policy {
  /** What is filtered on: a config key, a hook that can refuse, or the values of a set. */
  key: string;
  line: number;
}

export interface SwitchRead {
  name: string;
  line: number;
  inFilter?: true;
}

export interface FilterFacts {
  policies?: Policy[];
  /** Reads of members whose names claim to turn something on or off. */
  switches?: SwitchRead[];
}

const POLICY_KEY = /^(allow|deny|denied|disallow|block|forbid|permit|white|black)[a-z]*(list|[A-Z_]\w*)$/;
export const SWITCH_NAME = /^(enabled?|disabled?|load|no|skip|without)[A-Z_]/;

export const filtersCollector: Collector<FilterFacts> = {
  id: "filters",
  collect({ ancestors, lineAt, text }) {
    const policies: Policy[] = [];
    const switches: SwitchRead[] = [];
    const sets = new Map<string, Policy>();
    const tested = new Set<string>();
    const isInFilter = (): boolean => {
      const at = ancestors.findLastIndex(isFunction);
      const call = ancestors[at - 1];
      return call?.type === "CallExpression" && calledName(call) === "filter";
    };
    return {
      visitors: {
        VariableDeclarator({ id, init }) {
          const values = id.type === "Identifier" && init ? stringsOf(unwrap(init)) : undefined;
          if (values && id.type === "Identifier")
            sets.set(id.name, { key: values.sort().join(","), line: lineAt(id.start) });
        },
        MemberExpression(node) {
          const name = memberName(node);
          if (name && SWITCH_NAME.test(name))
            switches.push({ name, line: lineAt(node.start), inFilter: isInFilter() || undefined });
        },
        CallExpression(node) {
          if (node.callee.type !== "MemberExpression") return;
          const method = calledName(node);
          if (method === "includes" || method === "has") {
            const list = unwrap(node.callee.object);
            tested.add(dottedName(list) ?? "");
            if (POLICY_KEY.test(memberName(list) ?? ""))
              policies.push({ key: memberName(list) ?? "", line: lineAt(node.start) });
          } else if (method === "on") {
            const hook = stringValue(node.arguments[0]);
            const refuses =
              hook && /\b(block|deny|cancel|allow(ed)?):\s*(true|false)/.test(text.slice(node.start, node.end));
            if (refuses) policies.push({ key: hook, line: lineAt(node.start) });
          }
        },
      },
      finish() {
        for (const [name, set] of sets) if (tested.has(name)) policies.push(set);
        return {
          policies: policies.length > 0 ? policies : undefined,
          switches: switches.length > 0 ? switches : undefined,
        };
      },
    };
  },
};

function stringsOf(node: SyntaxNode): string[] | undefined {
  const list = node.type === "NewExpression" && dottedName(node.callee) === "Set" ? node.arguments[0] : node;
  if (list?.type !== "ArrayExpression" || list.elements.length < 3 || list.elements.length > 30) return undefined;
  const values = list.elements.flatMap((element) => stringValue(element) ?? []);
  return values.length === list.elements.length ? values : undefined;
}
