import type { ts as TypeScript } from "ts-morph";
import { blank } from "./language.js";

/**
 * What can be kept of a file that oxc rejects, every line in its place. TypeScript's forgiving parser finds the
 * statements. A broken one shrinks to the imports and exports in it, so that live code does not look dead or private.
 */
export async function salvage(code: string, jsx: boolean, parses: (code: string) => boolean): Promise<string> {
  const { ts } = await import("ts-morph");
  // Keep both sides of a merge conflict.
  const text = code.replace(/^([<=>|])\1{6}(?: .*)?$/gm, blank);
  const file = ts.createSourceFile(jsx ? "file.tsx" : "file.ts", text, ts.ScriptTarget.Latest, true);
  const printer = ts.createPrinter({ removeComments: true });

  const outline = (node: TypeScript.Node): string | undefined => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      return printer.printNode(ts.EmitHint.Unspecified, node, file).replaceAll("\n", " ");
    }
    if (ts.isExportAssignment(node)) return "export default undefined;";
    if (ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText())) {
      const [specifier] = node.arguments;
      return specifier && ts.isStringLiteral(specifier) ? `import(${JSON.stringify(specifier.text)});` : undefined;
    }
    const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    const isValue =
      ts.isFunctionDeclaration(node) ||
      ts.isClassDeclaration(node) ||
      ts.isEnumDeclaration(node) ||
      ts.isVariableDeclaration(node);
    if (!isType && !isValue) return undefined;
    const flags = ts.getCombinedModifierFlags(node);
    if (flags & ts.ModifierFlags.Default) return "export default undefined;";
    if (!(flags & ts.ModifierFlags.Export) || !node.name || !ts.isIdentifier(node.name)) return undefined;
    return isType ? `export type ${node.name.text} = unknown;` : `export var ${node.name.text};`;
  };

  const lines = text.split("\n").map(() => "");
  const place = (node: TypeScript.Node, content: string): void => {
    const first = file.getLineAndCharacterOfPosition(node.getStart()).line;
    for (const [index, line] of content.split("\n").entries()) lines[first + index] += line;
  };
  const placeOutlines = (node: TypeScript.Node): void => {
    const stub = outline(node);
    if (stub && parses(stub)) place(node, stub);
    // After a lost brace, the rest of the file lies inside this node.
    ts.forEachChild(node, placeOutlines);
  };
  for (const statement of file.statements) {
    const content = `${statement.getText()};`;
    if (parses(content)) place(statement, content);
    else placeOutlines(statement);
  }
  return lines.join("\n");
}
