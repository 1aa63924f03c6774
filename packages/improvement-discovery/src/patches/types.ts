// How the parameters of a new function get their types. The compiler spells out what it infers, however long that is.
import { splitName } from "@x/codebase";
import type { ts as TS } from "ts-morph";
import { pascalCase } from "../support/names.js";
import type { SafeCut } from "./cuts.js";
import { importsIn, specifierOf } from "./imports.js";
import { namerFor } from "./trial.js";
import { findAll, namesIn, parse, ts } from "./typescript.js";
import type { View } from "./workspace.js";

/** In characters. Nobody would write a long type among the parameters, or the longest anywhere. */
const [LONG, LONGEST] = [80, 800];

export interface Typed {
  /** Such as `order: Order`. */
  parameter: string;
  /** What declares the type's name, where that is new. */
  alias?: string;
}

/** Nothing where only a person can name the type. */
export type Typist = (parameter: TS.ParameterDeclaration, cut: SafeCut, file: string) => Typed | undefined;

type CallTest = (call: TS.CallExpression) => boolean;

const canBeSpelled = (type: string): boolean => type.length <= LONGEST && !type.includes("import(");

/** It gives a long type one name, which these files do not use. */
export function typistFor(view: View, files: readonly string[]): Typist {
  const nameFor = namerFor(files.map(view.sourceOf));
  const names = new Map<string, string>();
  return (declaration, cut, file) => {
    const name = declaration.name.getText();
    if (/\.[cm]?jsx?$/.test(file)) return { parameter: name };
    // The service leaves out a type that it cannot print.
    const inferred = declaration.type?.getText().replace(/\s+/g, " ") ?? "any";
    const type = statedType(name, inferred, cut, (call) => hasOneResult(call, view, file)) ?? inferred;
    if (!canBeSpelled(type)) return undefined;
    // A function's own type parameters mean nothing outside it.
    if (type !== inferred || type.length <= LONG || declaration.parent.typeParameters)
      return { parameter: `${name}: ${type}` };
    const alias = names.get(type) ?? nameFor(pascalCase(splitName(name)));
    names.set(type, alias);
    return { parameter: `${name}: ${alias}`, alias: `type ${alias} = ${type}` };
  };
}

/** The compiler also prints the name of a type that is local to a function, or that it could not find. */
export function namesUnknownType(
  types: readonly Typed[],
  declared: readonly string[],
  view: View,
  file: string,
): boolean {
  const written = parse("types.ts", types.map(({ parameter, alias }) => alias ?? `let ${parameter}`).join("\n"));
  const own = findAll(written, ts.isTypeParameterDeclaration).map(({ name }) => name.text);
  const known = new Set([...own, ...declared.flatMap((each) => each.split(" "))]);
  const meaning = ts.SymbolFlags.Type | ts.SymbolFlags.Namespace | ts.SymbolFlags.Alias;
  return findAll(written, ts.isTypeReferenceNode)
    .map(({ typeName }) => typeName.getText().replace(/\..*/, ""))
    .some((name) => !known.has(name) && !view.checker.resolveName(name, view.sourceOf(file), meaning, false));
}

/** What the code calls a type that the compiler spells out, or cannot see. */
function statedType(
  name: string,
  inferred: string,
  { takes, narrows }: SafeCut,
  isPlain: CallTest,
): string | undefined {
  if (inferred.length <= LONG && !/\bany\b|import\(/.test(inferred)) return undefined;
  const own = annotationOf(takes.find((each) => each.name === name)?.declaration, isPlain);
  if (!own || narrows?.name !== name) return own;
  // A member of the union may serve other cases too.
  const labels = new RegExp(String.raw`\b${narrows.key}: ([^;]+);`).exec(inferred)?.[1] ?? narrows.labels;
  return `${own} & { ${narrows.key}: ${labels} }`;
}

/** The type that a variable is declared with, also as one member of a destructured object. */
function annotationOf(declaration: TS.Node | undefined, isPlain: CallTest): string | undefined {
  if (declaration && ts.isBindingElement(declaration) && ts.isObjectBindingPattern(declaration.parent)) {
    const whole = annotationOf(declaration.parent.parent, isPlain);
    return whole && /^[\w.]+(<.*>)?$/.test(whole)
      ? `${whole}["${(declaration.propertyName ?? declaration.name).getText()}"]`
      : undefined;
  }
  const { type, questionToken, initializer } = (declaration ?? {}) as Partial<TS.ParameterDeclaration>;
  const call = initializer && ts.isAwaitExpression(initializer) ? initializer.expression : initializer;
  if (!type && call && ts.isCallExpression(call) && isPlain(call)) {
    const result = `ReturnType<typeof ${call.expression.getText()}>`;
    return call === initializer ? result : `Awaited<${result}>`;
  }
  return type && !ts.isFunctionLike(declaration)
    ? `${type.getText().replace(/\s+/g, " ")}${questionToken ? " | undefined" : ""}`
    : undefined;
}

/** `ReturnType` can name what an imported function returns, unless that depends on the arguments. */
function hasOneResult(call: TS.CallExpression, view: View, file: string): boolean {
  const source = view.sourceOf(file);
  const [, name] = /^([\w$]+)[\w$.]*$/.exec(call.expression.getText()) ?? [];
  const origin = importsIn(source).find((each) => namesIn(each).some(({ text }) => text === name));
  // The view has a tree of its own, with the same positions.
  const twin = findAll(source, ts.isCallExpression).find(({ pos, end }) => pos === call.pos && end === call.end);
  if (!origin || !twin) return false;
  const [first, ...overloads] = view.checker.getTypeAtLocation(twin.expression).getCallSignatures();
  // Of those that the compiler cannot see, a library's are often generic.
  return first ? overloads.length === 0 && !first.typeParameters : /^[.~#]|^@\//.test(specifierOf(origin));
}
