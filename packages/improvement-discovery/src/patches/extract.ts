import { type Codebase, packageNameOf } from "@x/codebase";
import { groupBy } from "@x/core";
import type { ts as TS } from "ts-morph";
import { unique } from "../support/collections.js";
import type { SafeCut } from "./cuts.js";
import { stableDependencies } from "./hooks.js";
import { importLine, importsIn, specifierOf } from "./imports.js";
import { applyEdits, type Edit, indentAt, LINE_WIDTH, reindent, styleOf } from "./text.js";
import { namesUnknownType, type Typist } from "./types.js";
import { findAll, functionAround, loneDeclaration, parse, ts } from "./typescript.js";
import type { View } from "./workspace.js";

interface TypeImport {
  names: string;
  specifier: string;
}

export interface Extraction {
  cut: SafeCut;
  call: Edit;
  /** The new function, and where it goes in its file. */
  declaration: Edit;
  /** Imports of the types that its parameters need. */
  imports: TypeImport[];
  /** The declarations of the types that got a name. */
  aliases: string[];
  parameters: string[];
  /** Those that the compiler could only call `any`. */
  untyped: string[];
}

/** With more, a function takes one object. */
const MOST_POSITIONAL = 4;
const CALL = /\b(newFunction|newMethod)\w*(<.*>)?\([^)]*\)/;

const keywordOf = (jump: TS.Node, text: string): Edit => {
  const start = jump.getStart();
  return { start, end: start + (jump.getFirstToken()?.getWidth() ?? 0), text };
};

/** The service refuses lines that may return. To it a `throw` is no obstacle, and types narrow as they did. */
export function withoutJumps(text: string, cuts: readonly SafeCut[]): string {
  const edits = cuts.flatMap(({ jumps }) => jumps).map((jump) => keywordOf(jump, "throw"));
  return applyEdits(
    text,
    edits.map((edit) => ({ ...edit, text: edit.text.padEnd(edit.end - edit.start) })),
  );
}

/**
 * The service works out the signature, the results and the call. The lines themselves are taken from the file, since
 * the service would print them anew. `view` has the file `withoutJumps`.
 */
export function extract(
  codebase: Codebase,
  view: View,
  file: string,
  cut: SafeCut,
  typeOf: Typist,
): Extraction | undefined {
  const { name, becomes, usesThis } = cut;
  // Of one declaration alone, only the value leaves.
  const { initializer: value, type: valueType } = loneDeclaration(cut.nodes) ?? {};
  const nodes = value ? [value] : cut.nodes;
  const [first] = nodes as [TS.Node];
  const { text } = first.getSourceFile();
  const { fileName } = view.sourceOf(file);
  const range = { pos: first.getStart(), end: nodes.at(-1)?.end ?? 0 };
  // It numbers the scopes from the inside. With `this`, there are only the nearest function and its class.
  const isScope = (node: TS.Node): boolean =>
    ts.isArrowFunction(node)
      ? ts.isBlock(node.body)
      : ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isModuleBlock(node);
  const depthOf = ({ parent }: TS.Node): number => (parent ? Number(isScope(parent)) + depthOf(parent) : 0);
  const changes = askService(view, fileName, range, usesThis ? 1 : depthOf(first));
  const call = changes.find(({ start, end }) => start <= range.pos && range.pos < end);
  const added = changes.find((change) => change !== call && CALL.test(change.text));
  const printed = added && parse(fileName, usesThis ? `class A {${added.text}}` : added.text);
  const [made] = printed
    ? findAll(printed, (each) => ts.isFunctionDeclaration(each) || ts.isMethodDeclaration(each))
    : [];
  if (!call || !made) return undefined;

  const { indent: unit, semicolon } = styleOf(text);
  const parameters = made.parameters.map((each) => each.name.getText());
  const types = made.parameters.flatMap((each) => typeOf(each, cut, file) ?? []);
  const typed = types.map(({ parameter }) => parameter);
  const aliases = types.flatMap(({ alias }) => (alias ? alias + semicolon : []));
  const others = changes.filter((each) => each !== call && each !== added);
  const words = new Set([...typed, ...aliases].join().match(/[\w$]+/g));
  const imports = typeImports(first.getSourceFile(), others).filter(({ names }) =>
    words.has(names.split(" ").at(-1) ?? ""),
  );
  const isOutOfReach = ({ specifier }: TypeImport): boolean => {
    const [own, target] = [codebase.packageOf(file), codebase.resolve(file, specifier)];
    const isInside = target.kind === "file" && codebase.packageOf(target.file) === own;
    return !isInside && own?.dependencies[packageNameOf(specifier)] === undefined;
  };
  const declared = [...imports.map(({ names }) => names), ...(made.typeParameters ?? []).map((each) => each.getText())];
  const isUnnamed = types.length < parameters.length || namesUnknownType(types, declared, view, file);
  if (isUnnamed || imports.some(isOutOfReach)) return undefined;

  const holder = ts.findAncestor(first, ({ parent }) =>
    usesThis ? ts.isClassLike(parent) : ts.isSourceFile(parent),
  ) as TS.Node;
  const margin = indentAt(holder);
  const list = (items: readonly string[], open: string, close: string, at = margin): string => {
    const inLine = `${open.replace("{", "{ ")}${items.join(", ")}${close.replace("}", " }")}`;
    return inLine.length < LINE_WIDTH / 2
      ? inLine
      : `${open}\n${items.map((item) => `${at}${unit}${item},\n`).join("")}${at}${close}`;
  };
  const isObject = parameters.length > (becomes === "component" ? 0 : MOST_POSITIONAL);
  const hasTypes = typed.some((each) => each.includes(":"));
  const signature = isObject
    ? `(${list(parameters, "{", "}")}${hasTypes ? `: ${list(typed, "{", "}").replaceAll(",\n", `${semicolon}\n`)}` : ""})`
    : list(typed, "(", ")");
  const generics = made.typeParameters ? `<${made.typeParameters.map((each) => each.getText()).join(", ")}>` : "";
  const modifiers = (made.modifiers ?? []).map((each) => `${each.getText()} `).join("");
  // What is returned takes its type from where it goes.
  const owner = functionAround(first) as TS.SignatureDeclaration;
  const isAlike = modifiers.includes("async") === Boolean(ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Async);
  const type = valueType && !modifiers.includes("async") ? valueType : cut.isReturned && isAlike && owner.type;
  const returnType = type ? `: ${type.getText().replace(/\s+/g, " ")}` : "";

  const inner = margin + unit;
  const edits = [
    ...reindent(nodes, becomes === "component" ? inner + unit : inner),
    ...cut.jumps.map((jump) => keywordOf(jump, "return")),
    ...stableDependencies(nodes, cut.takes),
  ];
  const lines = applyEdits(text.slice(0, range.end), edits).slice(range.pos);
  const result = cut.gives.length > 0 ? `\n${inner}${made.body?.statements.at(-1)?.getText()}` : "";
  const statements = value ? `return ${lines}${semicolon}` : lines + result;
  const body = becomes === "component" ? `return (\n${inner}${unit}${lines}\n${inner})${semicolon}` : statements;
  const head = `${modifiers}${usesThis ? "" : "function "}${name}${generics}${signature}${returnType}`;

  const at = indentAt(first);
  const given = isObject ? `(${list(parameters, "{", "}", at)})` : `(${parameters.join(", ")})`;
  const statement = call.text
    .replace(/\n\s*/g, `\n${at}`)
    .trim()
    .replace(CALL, () => name + given);
  const end = `${text}\n`.indexOf("\n", holder.end);
  return {
    cut,
    call: {
      start: range.pos,
      end: range.end,
      text:
        becomes === "component" ? elementOf(cut, parameters, unit) : `${cut.isReturned ? "return " : ""}${statement}`,
    },
    declaration: { start: end, end, text: `\n\n${margin}${head} {\n${inner}${body}\n${margin}}` },
    imports,
    aliases,
    parameters,
    untyped: parameters.filter((_, index) => /: any(\[\])?$/.test(typed[index] ?? "")),
  };
}

export function importLinesOf(text: string, extractions: readonly Extraction[]): string[] {
  const byModule = groupBy(
    extractions.flatMap(({ imports }) => imports),
    ({ specifier }) => specifier,
  );
  return [...byModule].map(([from, group]) =>
    importLine(text, "import type", unique(group.map(({ names }) => names)), from),
  );
}

/** What goes below a file's imports: further ones, and the types that got a name. */
export function headLinesOf(text: string, extractions: readonly Extraction[]): string[] {
  const aliases = unique(extractions.flatMap((each) => each.aliases));
  return [...importLinesOf(text, extractions), ...aliases.map((alias) => `\n${alias}`)];
}

function askService({ service }: View, fileName: string, range: TS.TextRange, scope: number): Edit[] {
  const format = ts.getDefaultFormatCodeSettings("\n");
  let result: TS.RefactorEditInfo | undefined;
  try {
    result = service.getEditsForRefactor(fileName, format, range, "Extract Symbol", `function_scope_${scope}`, {});
  } catch {
    // That is how it refuses. To ask it beforehand would take as long again.
  }
  return (result?.edits[0]?.textChanges ?? []).map(({ span, newText }) => ({
    start: span.start,
    end: span.start + span.length,
    text: newText,
  }));
}

/** The names that the service's edits add to the imports. Those of two extractions could not both be applied. */
function typeImports(source: TS.SourceFile, edits: readonly Edit[]): TypeImport[] {
  if (edits.length === 0) return [];
  const namesOf = (file: TS.SourceFile): TypeImport[] =>
    importsIn(file).flatMap((statement) => {
      const specifier = specifierOf(statement);
      const named = findAll(statement, ts.isImportSpecifier).map((each) => each.getText().replace(/^type /, ""));
      const main = statement.importClause?.name;
      return [...(main ? [`default as ${main.text}`] : []), ...named].map((names) => ({ names, specifier }));
    });
  const head = applyEdits(source.text.slice(0, importsIn(source).at(-1)?.end), edits);
  const known = new Set(namesOf(source).map(({ names }) => names));
  return namesOf(parse(source.fileName, head)).filter(({ names }) => !known.has(names));
}

function elementOf({ name, nodes }: SafeCut, parameters: readonly string[], unit: string): string {
  const element = nodes[0] as TS.JsxElement;
  const key = element.openingElement.attributes.properties.filter((each) => each.name?.getText() === "key");
  const props = [...key.map((each) => each.getText()), ...parameters.map((each) => `${each}={${each}}`)];
  const at = indentAt(element);
  return props.length > 2
    ? `<${name}\n${props.map((prop) => `${at}${unit}${prop}\n`).join("")}${at}/>`
    : `<${[name, ...props].join(" ")} />`;
}
