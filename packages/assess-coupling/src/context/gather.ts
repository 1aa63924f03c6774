import type { Component } from "@x/codebase";
import type { Survey } from "./survey.js";

/** All that `read` finds in the components' source files and Prisma schemas. */
export function gather<Item>(survey: Survey, read: (file: string, component: Component) => readonly Item[]): Item[] {
  const found: Item[] = [];
  for (const [file, component] of survey.homes) for (const item of read(file, component)) found.push(item);
  return found;
}
