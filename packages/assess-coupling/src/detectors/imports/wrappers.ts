import type { Component } from "@x/codebase";
import type { Survey } from "../../context/survey.js";

const WRAPPER_LINES = 15;

/** For each symbol, by id, a published function of `owner` that is little more than a call of it. */
export function publicWrappersOf(survey: Survey, owner: Component): Map<string, string> {
  const wrappers = new Map<string, string>();
  for (const { name, symbol } of survey.surfaceOf(owner).symbols.values()) {
    const { declaration, file } = symbol;
    if (declaration?.kind !== "function" || declaration.endLine - declaration.line > WRAPPER_LINES) continue;
    if (survey.componentOf(file) !== owner) continue;
    for (const reference of declaration.references) {
      const id = survey.importedAs(file, reference)?.id ?? `${file}#${reference}`;
      if (!wrappers.has(id)) wrappers.set(id, name);
    }
  }
  return wrappers;
}
