import type { ts as TypeScript } from "ts-morph";
import { parseForgivingly } from "./forgiving-parser.js";
import { blank } from "./language.js";

/** What is left of a specifier when a quote or the word before it is broken. */
const MENTION =
  /(?:\b(?:from|import|require)[^\w\n.]{0,4}?(?:["']|(?=\.\.?\/))|["'](?=\.\.?\/[^\s"']*["'](?:\)|;?$)))([^\s"'`;()]+)/gm;
const COMMENT_LINE = /^[ \t]*(\/\/|\* ).*/gm;

/**
 * What can be kept of a file that oxc rejects, every statement at its line and offset. TypeScript's forgiving parser finds the
 * statements. A broken one shrinks to the imports and exports in it, so that live code does not look dead or private,
 * and a module that is named outside a sound import counts as used in full.
 */
export function salvage(code: string, jsx: boolean, parses: (code: string) => boolean): string {
  // Keep both sides of a merge conflict.
  const merged = code.replace(/^([<=>|])\1{6}(?: .*)?$/gm, blank);
  // Only TypeScript counts these as line ends.
  const text = merged.replace(/[\u2028\u2029]/g, " ");
  const { ts, file } = parseForgivingly(text, jsx);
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
    if (parses(`${statement.getText()};`)) {
      place(statement.getStart(), statement.getText());
      sound.push(statement);
    } else placeOutlines(statement);
  }

  let next = 0;
  for (const { 0: match, 1: specifier, index } of text.replace(COMMENT_LINE, blank).matchAll(MENTION)) {
    const end = index + match.length;
    while ((sound[next]?.end ?? end) < end) next++;
    const holder = sound[next];
    const use = `;[import(${JSON.stringify(specifier)})];`;
    if (!holder || holder.getStart() >= end) place(end, use);
    // A stray quote or slash makes an import part of a string or a regex.
    else if (!ts.isImportDeclaration(holder) && !ts.isExportDeclaration(holder)) place(holder.end - 1, use);
  }

  const lineAt = (offset: number): number => file.getLineAndCharacterOfPosition(offset).line;
  const soundStarts = new Set(sound.map((node) => node.getStart()));
  let [kept, line, isOpen] = ["", 0, false];
  for (const [offset, content] of [...pieces.sort(([a], [b]) => a - b), [text.length, ";"] as const]) {
    const breaks = "\n".repeat(Math.max(0, lineAt(offset) - line));
    // Where only line ends part two statements, there is neither room nor need for a semicolon.
    const isTight = breaks !== "" && kept.length + breaks.length >= offset;
    kept = `${kept}${isOpen && !isTight ? ";" : ""}${breaks}`;
    // What stands in for broken code starts as early as it can, so as not to push the next statement along.
    kept = (soundStarts.has(offset) ? kept.padEnd(offset) : kept) + content;
    line += breaks.length + content.split("\n").length - 1;
    isOpen = !content.endsWith(";");
  }
  return kept;
}
