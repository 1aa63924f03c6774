import type { ts as TypeScript } from "ts-morph";
import { parseForgivingly } from "./forgiving-parser.js";
import { blank } from "./language.js";

/** What is left of a specifier when a quote or the word before it is broken. */
const MENTION =
  /(?:\b(?:from|import|require)[^\w\n.]{0,4}?(?:["']|(?=\.\.?\/))|["'](?=\.\.?\/[^\s"']*["'](?:\)|;?$)))([^\s"'`;()]+)/gm;
const COMMENT_LINE = /^[ \t]*(\/\/|\* ).*/gm;

/**
 * What can be kept of a file that oxc rejects, every line in its place. TypeScript's forgiving parser finds the
 * statements. A broken one shrinks to the imports and exports in it, so that live code does not look dead or private,
 * and a module that is named outside a sound import counts as used in full.
 */
export async function salvage(code: string, jsx: boolean, parses: (code: string) => boolean): Promise<string> {
  // Keep both sides of a merge conflict.
  const merged = code.replace(/^([<=>|])\1{6}(?: .*)?$/gm, blank);
  // Only TypeScript counts these as line ends.
  const text = merged.replace(/[\u2028\u2029]/g, " ");
  const { ts, file } = await parseForgivingly(text, jsx);
  const printer = ts.createPrinter({ removeComments: true });

  /** What parses as it stands, in the order of the text. */
  const sound: TypeScript.Node[] = [];
  const outline = (node: TypeScript.Node): string | undefined => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      // `import "a"` inside a broken statement is what is left of `import("a")`.
      if ((ts.isExportDeclaration(node) || node.importClause) && parses(node.getText())) sound.push(node);
      return printer.printNode(ts.EmitHint.Unspecified, node, file).replaceAll("\n", " ");
    }
    if (ts.isExportAssignment(node)) return "export default undefined;";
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

  const pieces: [offset: number, content: string][] = [];
  const place = (offset: number, content: string): void => void pieces.push([offset, content]);
  const placeOutlines = (node: TypeScript.Node): void => {
    const stub = outline(node);
    if (stub && parses(stub)) place(node.getStart(), stub);
    // After a lost brace, the rest of the file lies inside this node.
    ts.forEachChild(node, placeOutlines);
  };
  for (const statement of file.statements) {
    const content = `${statement.getText()};`;
    if (parses(content)) {
      place(statement.getStart(), content);
      sound.push(statement);
    } else placeOutlines(statement);
  }

  let next = 0;
  for (const { 0: match, 1: specifier, index } of text.replace(COMMENT_LINE, blank).matchAll(MENTION)) {
    const end = index + match.length;
    while ((sound[next]?.end ?? end) < end) next++;
    const holder = sound[next];
    const use = `[import(${JSON.stringify(specifier)})];`;
    if (!holder || holder.getStart() >= end) place(end, use);
    // A stray quote or slash makes an import part of a string or a regex.
    else if (!ts.isImportDeclaration(holder) && !ts.isExportDeclaration(holder)) place(holder.end - 1, use);
  }

  const lines = text.split("\n").map(() => "");
  for (const [offset, content] of pieces.sort(([a], [b]) => a - b)) {
    const first = file.getLineAndCharacterOfPosition(offset).line;
    for (const [index, line] of content.split("\n").entries()) lines[first + index] += line;
  }
  return lines.join("\n");
}
