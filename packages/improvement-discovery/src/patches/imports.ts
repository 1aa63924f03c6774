import { posix } from "node:path";
import { folderOf, hasTemplate, joinPath, scriptBlocks } from "@x/codebase";
import type { ts as TS } from "ts-morph";
import { applyEdits, type Edit, keepOnly, LINE_WIDTH, removalOf, styleOf } from "./text.js";
import { namesIn, parse, ts } from "./typescript.js";

export const importsIn = (source: TS.SourceFile): TS.ImportDeclaration[] =>
  source.statements.filter(ts.isImportDeclaration);

export const specifierOf = ({ moduleSpecifier }: TS.ImportDeclaration): string =>
  moduleSpecifier.getText().slice(1, -1);

/** The names that statements refer to. Markup may need `React` without naming it. */
export function namesUsedIn(statements: readonly TS.Node[]): Set<string> {
  const code = statements.filter((each) => !ts.isImportDeclaration(each));
  const names = code.flatMap(namesIn).map(({ text }) => text);
  return new Set(code.some((each) => /<\/|\/>/.test(each.getText())) ? [...names, "React"] : names);
}

/** The edits that take these names out of a file's imports. */
export function dropImports(source: TS.SourceFile, isDropped: (name: string) => boolean): Edit[] {
  return importsIn(source).flatMap((statement): Edit[] => {
    const { name, namedBindings: others } = statement.importClause ?? {};
    const named = !others ? [] : ts.isNamedImports(others) ? others.elements : [others];
    const kept = named.filter((each) => !isDropped(each.name.text));
    const dropsDefault = name !== undefined && isDropped(name.text);
    if (!dropsDefault && kept.length === named.length) return [];
    if (!others || kept.length === 0)
      return [name && others && !dropsDefault ? { start: name.end, end: others.end, text: "" } : removalOf(statement)];
    return [
      ...(dropsDefault ? [{ start: name.getStart(), end: others.getStart(), text: "" }] : []),
      ...(ts.isNamedImports(others) ? [keepOnly(others.elements, kept)] : []),
    ];
  });
}

/** `after` without the imports that only the removed code used. */
export function withoutStaleImports(before: TS.SourceFile, after: string): string {
  const source = parse(before.fileName, after);
  const [was, is] = [namesUsedIn(before.statements), namesUsedIn(source.statements)];
  return applyEdits(
    after,
    dropImports(source, (name) => was.has(name) && !is.has(name)),
  );
}

/** Puts lines below a file's imports, or else below its directives. */
export function withImports(file: string, text: string, lines: readonly string[]): string {
  if (lines.length === 0) return text;
  const { statements } = parse(file, hasTemplate(file) ? scriptBlocks(text).code : text);
  const code = statements.findIndex((each) => !ts.isImportDeclaration(each) && !/^["';]/.test(each.getText()));
  const last = statements.at(code < 0 ? -1 : code - 1);
  if (code === 0 || !last) return text.replace(/^(#!.*\n)?/, (start) => `${start}${lines.join("\n").trimStart()}\n\n`);
  const end = `${text}\n`.indexOf("\n", last.end);
  return applyEdits(text, [{ start: end, end, text: `\n${lines.join("\n")}` }]);
}

/** Such as `import { a } from "./b";`, in the style of `text`. */
export function importLine(text: string, keywords: string, names: readonly string[], specifier: string): string {
  const { indent, quote, semicolon } = styleOf(text);
  const withList = (list: string): string => `${keywords} {${list}} from ${quote}${specifier}${quote}${semicolon}`;
  const inLine = withList(` ${names.join(", ")} `);
  if (inLine.length <= LINE_WIDTH || names.length === 1) return inLine;
  return withList(`\n${names.map((name) => `${indent}${name},\n`).join("")}`);
}

export function relativePath(from: string, to: string): string {
  return posix.relative(`/${folderOf(from)}`, `/${to}`).replace(/^(?!\.\.?\/)/, "./");
}

/** A module of `code`, which stood in `file`, with those of the file's imports that it uses. */
export function moduleOf(file: string, text: string, code: string, destination: string): string {
  const source = parse(file, text);
  const head = importsIn(source)
    .filter(({ importClause }) => importClause)
    .map((statement) => {
      const specifier = specifierOf(statement);
      const moves = specifier.startsWith(".") && folderOf(file) !== folderOf(destination);
      const rebased = moves ? relativePath(destination, joinPath(folderOf(file), specifier)) : specifier;
      return statement.getText().replace(/(?<=\bfrom\s*["'])[^"']+/, () => rebased);
    });
  const whole = parse(destination, `${head.join("\n")}\n\n${code}\n`);
  const used = namesUsedIn(whole.statements);
  const directive = source.statements.find((each) => /^["']use client/.test(each.getText()))?.getText();
  const pruned = applyEdits(
    whole.text,
    dropImports(whole, (name) => !used.has(name)),
  );
  return `${directive ? `${directive}\n\n` : ""}${pruned.trimStart()}`;
}
