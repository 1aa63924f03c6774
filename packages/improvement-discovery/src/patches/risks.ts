// Cuts that the compiler accepts, and that still change what runs.
import type { ts as TS } from "ts-morph";
import { findMention } from "../project/mentions.js";
import type { Project } from "../project/project.js";
import { literally } from "../support/names.js";
import type { SafeCut } from "./cuts.js";
import { findAll, ts } from "./typescript.js";

export function risksOf(project: Project, file: string, fn: TS.FunctionLikeDeclaration): (cut: SafeCut) => boolean {
  const isBorrowed = isCalledOnStandIn(project, fn);
  const isCompiled = usesReactCompiler(project, file);
  return (cut) => (isBorrowed && cut.usesThis) || (isCompiled && cut.becomes !== "function" && callsMethodOfInput(cut));
}

/** With `Cart.prototype.total.call(fake)`, `this` lacks any new method. */
function isCalledOnStandIn(project: Project, fn: TS.Node): boolean {
  const owner = ts.findAncestor(fn, ts.isClassLike)?.name?.text;
  const method = ts.findAncestor(fn, ts.isClassElement)?.name?.getText();
  if (!owner || !method) return false;
  const borrowing = new RegExp(String.raw`${literally(owner)}\.prototype\b[^;]{0,40}?${literally(method)}\b`);
  return findMention(project, "prototype", borrowing, () => true) !== undefined;
}

function usesReactCompiler({ codebase }: Project, file: string): boolean {
  const around = codebase.packages.filter((each) => each.path === "." || each === codebase.packageOf(file));
  return around.some(({ dependencies }) => "babel-plugin-react-compiler" in dependencies);
}

/** React Compiler keeps the result of `form.watch()` in a new hook or component for as long as `form` is the same object. */
function callsMethodOfInput({ nodes, takes }: SafeCut): boolean {
  return nodes
    .flatMap((node) => findAll(node, ts.isCallExpression))
    .some(({ expression }) => takes.some(({ name }) => expression.getText().startsWith(`${name}.`)));
}
