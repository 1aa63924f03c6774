// With `const handle = (name, run) => ipcMain.handle(name, run)`, each `handle("save", …)` is an end too.
import { type Collector, type SyntaxNode, stringValue } from "@x/codebase";
import { enclosingNames } from "../../support/naming.js";

/** A call of a function, by its name, that has a name for its first argument. */
export interface NamedCall {
  callee: string;
  name: string;
  line: number;
}

export const namedCallCollector: Collector<NamedCall[]> = {
  id: "named calls",
  collect({ lineAt }) {
    const calls: NamedCall[] = [];
    return {
      visitors: {
        CallExpression({ callee, arguments: [first] }) {
          const name = stringValue(first);
          if (callee.type === "Identifier" && first && name && /^[^\s*]{1,100}$/.test(name))
            calls.push({ callee: callee.name, name, line: lineAt(first.start) });
        },
      },
      finish: () => calls,
    };
  },
};

/** The function at the top of the file whose first parameter `node` is. */
export function wrapperAround(node: SyntaxNode, ancestors: readonly SyntaxNode[]): string | undefined {
  if (node.type !== "Identifier") return undefined;
  const hasIt = (each: SyntaxNode): boolean =>
    "params" in each && each.params.some((param) => param.type === "Identifier" && param.name === node.name);
  const [outer, ...inner] = ancestors.filter((each) => "params" in each);
  const first = outer && "params" in outer ? outer.params[0] : undefined;
  if (!outer || first?.type !== "Identifier" || first.name !== node.name || inner.some(hasIt)) return undefined;
  const names = enclosingNames(ancestors.slice(0, ancestors.indexOf(outer) + 1));
  return names.length === 1 ? names[0] : undefined;
}
