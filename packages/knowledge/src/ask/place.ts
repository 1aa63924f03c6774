import { isAbsolute, relative } from "node:path";
import { type Codebase, joinPath, nameOf } from "@x/codebase";
import { maskText, nearestWord, PoiseError } from "@x/core";
import type { KnownFile } from "../claim.js";
import { readKnownFiles } from "../store/files.js";
import type { View } from "../store/scope.js";

/** The path in the repo of a file as a person types it: from `dir`, or in full. */
export function repoPathOf(typed: string, dir: string, view: View): string {
  return view.toRepo(joinPath((isAbsolute(typed) ? relative(dir, typed) : typed).replaceAll("\\", "/")));
}

export function requireFile(typed: string, dir: string, view: View, codebase: Codebase): KnownFile {
  const { repo } = view;
  const path = repo.realPath(repoPathOf(typed, dir, view));
  if (!repo.has(path)) {
    const namesakes = repo.files.filter((other) => nameOf(other) === nameOf(path));
    const nearest = namesakes.length === 1 ? namesakes[0] : nearestWord(path, repo.files);
    const mend = nearest
      ? `Did you mean "${view.fromRepo(nearest)}"?`
      : "Name a file that git does not ignore, by its path from there.";
    throw new PoiseError("not-found", `There is no file "${typed}" in ${dir === "." ? "this folder" : dir}.`, mend);
  }
  return requireReadable(`"${typed}"`, readKnownFiles(codebase, [path]).get(path));
}

export function requireReadable(name: string, file: KnownFile | undefined): KnownFile {
  if (!file)
    throw new PoiseError(
      "unreadable",
      `${name} is generated, minified, too large or no text, so it was not read.`,
      "Ask about code that people write.",
    );
  if (!file.syntaxError) return file;
  const { line, message } = file.syntaxError;
  throw new PoiseError(
    "invalid-input",
    `${name} has a syntax error on line ${line} (${maskText(message)}).`,
    "Give whole statements or declarations of TypeScript or JavaScript.",
  );
}
