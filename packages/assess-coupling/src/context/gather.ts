import type { Component, Wanted } from "@x/codebase";
import { byComponent } from "./crossings.js";
import type { Survey } from "./survey.js";

/** All that `read` finds in the components' source files and Prisma schemas, or in just those among `files`. */
export function gather<Item>(
  survey: Survey,
  files: Iterable<string> | undefined,
  read: (file: string, component: Component) => readonly Item[],
): Item[] {
  const { homes, prisma, codebase } = survey;
  const code = files && [...new Set(files)].filter((file) => homes.has(file) && !prisma.has(file));
  const wanted = code ? [...code.sort(byComponent(survey.componentOf)), ...prisma.keys()] : [...homes.keys()];
  codebase.load(wanted);
  const found: Item[] = [];
  for (const file of wanted) for (const item of read(file, homes.get(file) as Component)) found.push(item);
  return found;
}

/** The source files that hold all the words of one of these lists. */
export function filesWithAny({ codebase }: Survey, lists: readonly (readonly Wanted[])[]): string[] {
  return [...new Set(lists.flatMap((words) => codebase.words().filesWith(...words)))];
}
