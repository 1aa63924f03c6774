import { once } from "@x/core";
import type { ts as TS } from "ts-morph";
import type { Place } from "../history/edits.js";
import type { Piece } from "../plan/draft.js";
import type { Project } from "../project/project.js";
import { unique } from "../support/collections.js";
import { code, shorten } from "../support/prose.js";
import { namesIn, ts } from "./typescript.js";
import type { Texts, View, Workspace } from "./workspace.js";

/** What a refactoring is tried with. */
export interface Bench {
  project: Project;
  open: Workspace;
  /** Why the compiler cannot see all the types that these files use. */
  gapsInTypes(files: readonly string[]): string[];
  /** What was answered of the lines at a place. */
  opinionOf(place: Place): { choice: string; name?: string | null } | undefined;
}

interface Advice {
  /** In place of the finding's proposal. */
  actions?: string[];
  /** By how many lines a function gets shorter. */
  reduction?: number;
  pieces?: Piece[];
}

export interface Refactored extends Advice {
  texts: Texts;
  /** The parameters whose type the compiler could only call `any`. */
  untyped?: string[];
}

/** With `isRefused`, it was carried out and did harm. Otherwise it is left to a person. */
export interface Failure extends Advice {
  reason: string;
  isRefused?: boolean;
}

export type Trial = Refactored | Failure;

/** These are told at a file's first piece of markup, whichever that is. */
const NO_JSX_RUNTIME = [2874, 2875];
/** What follows from an `any`. JavaScript has those everywhere, and a patch that writes one for want of types says so. */
const IMPLICIT_ANY = [7006, 7031, 7053, 18046];

const textAt = ({ file, start = 0, length = 0 }: TS.Diagnostic): string =>
  shorten(file?.text.slice(start, start + length) ?? "", 40);

/** The imports of a file, and those of its statements and class members that the other text lacks. */
function partsNotIn(other: string, source: TS.SourceFile): TS.Node[] {
  const parts = source.statements.flatMap<TS.Node>((each) => (ts.isClassDeclaration(each) ? each.members : each));
  return parts.filter((part) => ts.isImportDeclaration(part) || !other.includes(part.getText()));
}

/** Compares the errors of `files` with those after a change. One that `isLocal` to some functions is checked only there. */
export function typeCheck(
  { project, open, gapsInTypes }: Bench,
  unchanged: () => View,
  files: readonly string[],
  isLocal = false,
): (texts: Texts, writesAny?: boolean) => TS.Diagnostic[] {
  const keyOf = (error: TS.Diagnostic): string => `${error.code} ${textAt(error)}`;
  const errorsIn = (view: View, file: string, other = ""): TS.Diagnostic[] =>
    view.errorsIn(file, isLocal ? partsNotIn(other, view.sourceOf(file)) : undefined);
  const before = once(unchanged);
  const oldText = (file: string): string => (files.includes(file) && project.codebase.snapshot.read(file)) || "";
  return (texts, writesAny) => {
    const lacksTypes = writesAny && gapsInTypes(files).length > 0;
    const counts = (error: TS.Diagnostic): boolean => {
      const isLoose = lacksTypes || /\.[cm]?jsx?$/.test(error.file?.fileName ?? "");
      // Only React's types know that every component takes a `key`.
      return (
        !NO_JSX_RUNTIME.includes(error.code) &&
        keyOf(error) !== "2322 key" &&
        !(isLoose && IMPLICIT_ANY.includes(error.code))
      );
    };
    const left = unique([...files, ...texts.keys()]);
    const after = open(left, texts);
    const errors = left.flatMap((file) => errorsIn(after, file, oldText(file))).filter(counts);
    const known = once(() => new Set(files.flatMap((file) => errorsIn(before(), file, texts.get(file))).map(keyOf)));
    return errors.filter((error) => !known().has(keyOf(error)));
  };
}

export function refusalFor([error]: readonly TS.Diagnostic[]): Failure | undefined {
  const message = shorten(ts.flattenDiagnosticMessageText(error?.messageText, "\n").split("\n")[0] ?? "", 120);
  return error && { isRefused: true, reason: `its patch adds a type error at ${code(textAt(error))}: ${message}` };
}

/** Gives out names that these files do not use. An answer's name is taken if it is one. */
export function namerFor(sources: readonly TS.SourceFile[]): (usual: string, wanted?: string | null) => string {
  const taken = new Set(sources.flatMap(({ text }) => text.match(/[\w$]+/g) ?? []));
  const isName = (name: string): boolean =>
    /^[A-Za-z_$][\w$]*$/.test(name) &&
    namesIn(ts.createSourceFile("a.ts", name, ts.ScriptTarget.Latest, true))[0]?.text === name;
  return (usual, wanted) => {
    // React tells a hook and a component by how their names start.
    const start = /^use[A-Z]/.test(usual) ? /^use[A-Z]/ : /^[A-Z]/.test(usual) ? /^[A-Z]/ : /^(?!use[A-Z])/;
    const base = [wanted ?? "", usual].find((each) => isName(each) && start.test(each)) ?? "extracted";
    let name = base;
    for (let nth = 2; taken.has(name); nth++) name = `${base}${nth}`;
    taken.add(name);
    return name;
  };
}
