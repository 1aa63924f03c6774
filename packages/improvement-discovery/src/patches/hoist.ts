// A closure that needs nothing of the function around it leaves whole, and no call has to stand in for it.
import type { ts as TS } from "ts-morph";
import type { SafeCut } from "./cuts.js";
import type { Extraction } from "./extract.js";
import { indentAt, removalOf } from "./text.js";
import { findAll, holds, namesIn, ts } from "./typescript.js";

export function canHoist({ name, nodes, takes, gives, usesThis }: SafeCut): boolean {
  const [statement] = nodes as [TS.Node];
  const uses = gives[0]?.uses ?? [];
  const isOther = (each: TS.Identifier): boolean => each.text === name && !uses.includes(each) && !holds(nodes, each);
  // React's linter refuses a function of the module in a list of dependencies.
  const isListed = uses.some(({ parent }) => ts.isArrayLiteralExpression(parent));
  // Its lines are indented anew, which must not change a string.
  const hasLongString = findAll(statement, ts.isTemplateLiteralToken).some((each) => each.getText().includes("\n"));
  const isFree = takes.length === 0 && !usesThis && gives[0]?.writes.length === 0;
  return isFree && !isListed && !hasLongString && !namesIn(statement.getSourceFile()).some(isOther);
}

/** It goes above the declaration that held it, which may run as the module loads. */
export function hoist(cut: SafeCut): Extraction {
  const [statement] = cut.nodes as [TS.Node];
  const { text } = statement.getSourceFile();
  const indent = indentAt(statement);
  const start = removalOf(statement).start - indent.length;
  const end = statement.end + (/^.*\n+/.exec(text.slice(statement.end))?.[0].length ?? 0);
  const lines = text.slice(start, end).replace(new RegExp(`^${indent}`, "gm"), "");
  const above = removalOf(ts.findAncestor(statement, ({ parent }) => ts.isSourceFile(parent)) as TS.Node).start;
  return {
    cut,
    call: { start, end, text: "" },
    declaration: { start: above, end: above, text: `${lines.trimEnd()}\n\n` },
    imports: [],
    aliases: [],
    parameters: [],
    untyped: [],
  };
}
