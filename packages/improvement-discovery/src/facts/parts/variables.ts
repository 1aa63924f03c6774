import { boundNames, type SyntaxNode } from "@x/codebase";
import { addTo } from "../../support/collections.js";
import { type FunctionNode, isFunction, isVariable, isWritten, parameterNames } from "../syntax.js";

/** A variable or parameter of a function. Places are offsets in the text. */
export interface Variable {
  name: string;
  declaredAt: number;
  /** For `const { id } = order`: `order`. */
  fieldOf?: string;
  /** In order. The declaration is among them. */
  uses: number[];
  /** Each assignment, and the start of the function that makes it. */
  writes: { at: number; by: number }[];
}

interface Scoped extends Variable {
  scope: { start: number; end: number };
}

const OPENS_SCOPE = new Set(["BlockStatement", "ForStatement", "ForInStatement", "ForOfStatement", "SwitchStatement"]);
const IN_PATTERN = new Set(["Property", "ArrayPattern", "ObjectPattern", "RestElement"]);

/** Notes the names that functions declare and use. Few files have a function that is worth resolving them for. */
export function trackVariables(ancestors: readonly SyntaxNode[]) {
  const declared = new Map<string, Scoped[]>();
  const uses: (SyntaxNode & { name: string })[] = [];
  const writers = new Map<SyntaxNode, number>();
  const declare = (
    names: readonly string[],
    declaredAt: number,
    scope: SyntaxNode | undefined,
    fieldOf?: string,
  ): void => {
    if (!scope) return;
    // Nodes come in many shapes, which makes their fields slow to read.
    const { start, end } = scope;
    for (const name of names)
      addTo(declared, name, { name, declaredAt, scope: { start, end }, fieldOf, uses: [], writes: [] });
  };
  const block = (): SyntaxNode | undefined => ancestors.findLast(({ type }) => OPENS_SCOPE.has(type));
  const noteWrite = (node: SyntaxNode): void => void writers.set(node, ancestors.findLast(isFunction)?.start ?? 0);
  return {
    enterFunction(node: FunctionNode): void {
      if (node.type === "FunctionDeclaration" && node.id) declare([node.id.name], node.start, block());
      declare(parameterNames(node), node.start, node);
    },
    declare(pattern: SyntaxNode | null, { scope, init }: { scope?: SyntaxNode; init?: SyntaxNode | null }): void {
      const parent = ancestors.at(-1);
      const isHoisted = parent?.type === "VariableDeclaration" && parent.kind === "var";
      if (pattern)
        declare(
          boundNames(pattern),
          pattern.start,
          scope ?? (isHoisted ? ancestors.findLast(isFunction) : block()),
          objectOf(pattern, init),
        );
    },
    use(node: SyntaxNode & { name: string }): void {
      const parent = ancestors[ancestors.length - 1];
      if (!isVariable(node, parent) && !(parent?.type === "Property" && parent.shorthand)) return;
      uses.push(node);
      if (isWritten(node, parent) || isDestructuredInto(node, ancestors)) noteWrite(node);
    },
    resolve(): Variable[] {
      for (const node of uses) {
        const variable = innermostAt(node, declared.get(node.name) ?? []);
        variable?.uses.push(node.start);
        const by = writers.get(node);
        if (by !== undefined) variable?.writes.push({ at: node.start, by });
      }
      return [...declared.values()].flat().sort((a, b) => a.declaredAt - b.declaredAt);
    },
  };
}

/** Nothing where a default or a nested pattern does more than read the fields. */
function objectOf(pattern: SyntaxNode, init: SyntaxNode | null | undefined): string | undefined {
  const value = init?.type === "TSAsExpression" ? init.expression : init;
  const isPlain =
    pattern.type === "ObjectPattern" &&
    pattern.properties.every((each) => each.type === "Property" && each.value.type === "Identifier");
  return isPlain && value?.type === "Identifier" ? value.name : undefined;
}

/** Of the variables with one name, the one that `use` means. */
function innermostAt(use: SyntaxNode, namesakes: readonly Scoped[]): Scoped | undefined {
  const { start, end } = use;
  let innermost: Scoped | undefined;
  for (const each of namesakes) {
    const isInScope = each.scope.start <= start && end <= each.scope.end;
    if (isInScope && (!innermost || each.scope.start > innermost.scope.start)) innermost = each;
  }
  return innermost;
}

/** As in `[first, second] = pair` or `({ total } = sums)`. */
function isDestructuredInto(node: SyntaxNode, ancestors: readonly SyntaxNode[]): boolean {
  let at = ancestors.length - 1;
  while (IN_PATTERN.has(ancestors[at]?.type ?? "")) at--;
  const outer = ancestors[at];
  return at < ancestors.length - 1 && outer?.type === "AssignmentExpression" && node.end <= outer.left.end;
}
