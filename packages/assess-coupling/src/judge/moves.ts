import { type Component, nameOf, type Snapshot } from "@x/codebase";
import { groupBy, once } from "@x/core";
import { findMoves } from "@x/knowledge";
import type { Survey } from "../context/survey.js";

/** Gives each component of the base its path at the head. One that was renamed keeps its package name or most of its files. */
export function trackComponents(base: Survey, head: Survey): (component: Component) => string {
  const [before, after] = [new Set(base.all.map(({ path }) => path)), new Set(head.all.map(({ path }) => path))];
  const arrivals = head.all.filter(({ path }) => !before.has(path));
  const renamed = new Map<Component, string>();
  for (const gone of base.all.filter(({ path }) => !after.has(path))) {
    const names = new Set(gone.files.map(nameOf));
    const overlap = ({ kind, package: pkg, files }: Component): number => {
      if (kind === "package" && gone.kind === "package" && pkg?.name && pkg.name === gone.package?.name) return 2;
      return files.filter((file) => names.has(nameOf(file))).length / Math.max(files.length, gone.files.length);
    };
    const [best] = arrivals.toSorted((a, b) => overlap(b) - overlap(a));
    if (best && overlap(best) >= 0.5) renamed.set(gone, best.path);
  }
  return (component) => renamed.get(component) ?? component.path;
}

/** Gives each file of the base its path at the head: the same, the one that it moved to, or the one new file with its name. */
export function trackFiles(base: Survey, head: Survey, changed: readonly string[]): (file: string) => string {
  const [before, after] = [base.codebase.snapshot, head.codebase.snapshot];
  const [deleted, added] = [changed.filter((file) => !after.has(file)), changed.filter((file) => !before.has(file))];
  const textsOf = (snapshot: Snapshot, paths: readonly string[]): { path: string; text: string }[] =>
    [...snapshot.readAll(paths)].flatMap(([path, text]) =>
      typeof text === "string" && !text.includes("\0") ? { path, text } : [],
    );
  const moves = once(() => findMoves(textsOf(before, deleted), textsOf(after, added)));
  const byName = groupBy(added, nameOf);
  return (file) => {
    if (after.has(file) || added.length === 0) return file;
    const [namesake, rival] = byName.get(nameOf(file)) ?? [];
    return moves().get(file)?.path ?? (namesake && !rival ? namesake : file);
  };
}
