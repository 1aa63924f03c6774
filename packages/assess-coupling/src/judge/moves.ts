import { type Component, nameOf } from "@x/codebase";
import { groupBy } from "@x/core";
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

/** Gives each file of the base its path at the head: the same, or the one new file with its content or its name. */
export function trackFiles(base: Survey, head: Survey, changed: readonly string[]): (file: string) => string {
  const [before, after] = [base.codebase.snapshot, head.codebase.snapshot];
  const added = changed.filter((file) => !before.has(file));
  const [byContent, byName] = [groupBy(added, after.contentId), groupBy(added, nameOf)];
  const only = (files: readonly string[] = []): string | undefined => (files.length === 1 ? files[0] : undefined);
  return (file) =>
    after.has(file) ? file : (only(byContent.get(before.contentId(file))) ?? only(byName.get(nameOf(file))) ?? file);
}
