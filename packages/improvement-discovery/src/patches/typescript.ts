import type { ts as TS } from "ts-morph";

/** Set by `loadTypeScript`. The compiler is slow to load, and a plan without a patch never needs it. */
export let ts: typeof TS;

/** Gives a view of the disk that also holds the compiler's own libraries. */
export async function loadTypeScript(): Promise<TS.ModuleResolutionHost> {
  const morph = await import("ts-morph");
  ts = morph.ts;
  return new morph.Project().getModuleResolutionHost();
}

/** The nodes at or below `root` that pass the test, in the order of the text. */
export function findAll<Found extends TS.Node>(root: TS.Node, test: (node: TS.Node) => node is Found): Found[] {
  const found: Found[] = [];
  const visit = (node: TS.Node): void => {
    if (test(node)) found.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return found;
}

export function linesOfNodes(nodes: readonly TS.Node[]): { line: number; endLine: number } {
  const lineAt = (at = 0): number => (nodes[0]?.getSourceFile().getLineAndCharacterOfPosition(at).line ?? 0) + 1;
  return { line: lineAt(nodes[0]?.getStart()), endLine: lineAt(nodes.at(-1)?.end) };
}

export const holds = (nodes: readonly TS.Node[], { pos, end }: TS.Node): boolean =>
  (nodes[0]?.pos ?? 0) <= pos && end <= (nodes.at(-1)?.end ?? 0);

export const functionAround = (node: TS.Node): TS.Node | undefined => ts.findAncestor(node.parent, ts.isFunctionLike);

/** The names that code declares or refers to. Those of properties are left out. */
export function namesIn(root: TS.Node): TS.Identifier[] {
  return findAll(root, ts.isIdentifier).filter((node) => {
    const { parent } = node;
    if (ts.isBindingElement(parent)) return parent.propertyName !== node;
    if (ts.isQualifiedName(parent)) return parent.left === node;
    const hasKey =
      ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent) || ts.isJsxAttribute(parent);
    return !((hasKey || ts.isClassElement(parent) || ts.isTypeElement(parent)) && parent.name === node);
  });
}

/** What a statement at the top of a file declares. */
export function declaredBy(statement: TS.Statement): string[] {
  const parts = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return parts.flatMap((part) => ts.getNameOfDeclaration(part as TS.Declaration)?.getText() ?? []);
}

/** `file` only tells the language. */
export function parse(file: string, text: string): TS.SourceFile {
  return ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
}

export function loneDeclaration([node, ...others]: readonly TS.Node[]): TS.VariableDeclaration | undefined {
  const all = node && others.length === 0 && ts.isVariableStatement(node) ? node.declarationList.declarations : [];
  return all.length === 1 ? all[0] : undefined;
}

/** The `break` that ends a case stays in it. */
export function withoutLastBreak<Node extends TS.Node>(nodes: readonly Node[]): Node[] {
  return nodes.filter((each) => each !== nodes.at(-1) || !ts.isBreakStatement(each));
}
