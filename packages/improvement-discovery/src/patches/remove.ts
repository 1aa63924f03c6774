import { groupBy } from "@x/core";
import type { ts as TS } from "ts-morph";
import type { Place } from "../history/edits.js";
import { unique } from "../support/collections.js";
import { code } from "../support/prose.js";
import { withoutStaleImports } from "./imports.js";
import { applyEdits, type Edit, keepOnly, removalOf, removalsOf } from "./text.js";
import { type Bench, refusalFor, type Trial, typeCheck } from "./trial.js";
import { declaredBy, findAll, namesIn, parse, ts } from "./typescript.js";

/** Each is checked twice. */
const MOST_FILES = 50;

/** Deletes the declarations at `places`, the exports that pass them on, and what only they used in their files. */
export function removeExports(bench: Bench, places: readonly Place[]): Trial {
  const { graph } = bench.project;
  const files = unique(places.flatMap(({ file, symbol = "" }) => [file, ...graph.mayUse(file, symbol)]));
  if (files.length > MOST_FILES) return { reason: `it would take checking ${files.length} files` };
  const view = bench.open(files);
  const dead = new Set<TS.Node>();
  for (const { file, symbol = "" } of places) {
    const own = view.sourceOf(file).statements.filter((each) => declaredBy(each).join() === symbol);
    if (own.length === 0) return { reason: `${code(symbol)} is no statement of its own` };
    for (const statement of own) dead.add(statement);
  }
  const isDead = (specifier: TS.ExportSpecifier): boolean => {
    const alias = view.checker.getSymbolAtLocation(specifier.name);
    const declarations = (alias && view.checker.getAliasedSymbol(alias).declarations) ?? [];
    return declarations.some((each) => ts.findAncestor(each, (node) => dead.has(node)));
  };
  const texts = new Map<string, string>();
  for (const file of files) {
    const source = view.sourceOf(file);
    const lists = findAll(source, ts.isNamedExports).flatMap(({ elements, parent }): Edit[] => {
      const kept = elements.filter((each) => !isDead(each));
      return kept.length === elements.length ? [] : [kept.length > 0 ? keepOnly(elements, kept) : removalOf(parent)];
    });
    const edits = [...lists, ...removalsOf(source.statements.filter((each) => dead.has(each)))];
    if (edits.length === 0) continue;
    const text = applyEdits(bench.project.codebase.snapshot.read(file) ?? "", edits);
    // Without an export, a module's names would be global.
    texts.set(file, `${withoutStaleImports(source, withoutOrphans(source, text)).trimEnd() || "export {};"}\n`);
  }
  return refusalFor(typeCheck(bench, () => view, files)(texts)) ?? { texts };
}

/** `after` without the private declarations that have lost their last use. One whose value comes from a call may have an effect, and stays. */
function withoutOrphans(before: TS.SourceFile, after: string): string {
  const source = parse(before.fileName, after);
  const [was, is] = [before, source].map((each) => groupBy(namesIn(each), ({ text }) => text));
  const isOrphan = (name: string): boolean => is?.get(name)?.length === 1 && (was?.get(name)?.length ?? 0) > 1;
  const orphans = source.statements.filter((each) => {
    const hasEffect =
      !ts.isFunctionDeclaration(each) && /^[^>]*[(@]/.test(each.getText().replace(/= (async )?\(/, ">"));
    const names = declaredBy(each);
    return names.length > 0 && names.every(isOrphan) && !hasEffect && !/^(export|import)\b/.test(each.getText());
  });
  return orphans.length > 0 ? withoutOrphans(before, applyEdits(after, removalsOf(orphans))) : after;
}
