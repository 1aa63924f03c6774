import type { ts as TS } from "ts-morph";
import type { SafeCut } from "./cuts.js";
import type { Variable } from "./flow.js";
import type { Edit } from "./text.js";
import { findAll, holds, loneDeclaration, ts } from "./typescript.js";

const TAKES_DEPENDENCIES = /(^|\.)use(Callback|Memo|\w*Effect|ImperativeHandle)$/;

const FEW_VARIABLES = 4;

/** What React only keeps between renders, and that needs little of its state, is better off as a function than a hook. */
export function isPlainFunction({ nodes, takes }: SafeCut): boolean {
  const value = loneDeclaration(nodes)?.initializer?.getText() ?? "";
  return /^(React\.)?use(Callback|Memo)\b/.test(value) && takes.length <= FEW_VARIABLES;
}

/**
 * React's linter knows that a ref or a setter never changes, but not once it is a parameter. So the moved hooks list
 * those too, which changes nothing when they run.
 */
export function stableDependencies(nodes: readonly TS.Node[], takes: readonly Variable[]): Edit[] {
  const calls = nodes.flatMap((node) => findAll(node, ts.isCallExpression));
  return calls.flatMap((call) => {
    const list = call.arguments.at(-1);
    if (!list || !ts.isArrayLiteralExpression(list) || !TAKES_DEPENDENCIES.test(call.expression.getText())) return [];
    const isListed = ({ name }: Variable): boolean => list.elements.some((each) => each.getText() === name);
    const missing = takes.filter(
      (each) => isStable(each) && !isListed(each) && each.uses.some((use) => holds([call], use)),
    );
    const last = list.elements.at(-1);
    const at = last?.end ?? list.elements.pos;
    const text = (last ? ", " : "") + missing.map(({ name }) => name).join(", ");
    return missing.length > 0 ? { start: at, end: at, text } : [];
  });
}

function isStable({ declaration }: Variable): boolean {
  const maker = ts.findAncestor(declaration, ts.isVariableDeclaration)?.initializer?.getText() ?? "";
  const { parent } = declaration;
  if (!ts.isArrayBindingPattern(parent)) return /^(React\.)?useRef\b/.test(maker);
  return parent.elements[1] === declaration && /^(React\.)?use(State|Reducer|Transition)\b/.test(maker);
}
