import type { Codebase } from "@x/codebase";

const SPECIFIER = /\b(?:from|import|require)\s*(?:\(\s*)?["'`]([^"'`\n]{1,300})["'`]/g;

/** What the text of a file that was not parsed seems to import, or nothing if even its text cannot be read. */
export function importsOfSkipped({ snapshot, resolve }: Codebase, file: string): string[] | undefined {
  const text = snapshot.read(file);
  if (text === undefined) return undefined;
  const specifiers = new Set(Array.from(text.matchAll(SPECIFIER), ([, specifier = ""]) => specifier));
  return [...specifiers].flatMap((specifier) => {
    const target = resolve(file, specifier);
    return target.kind === "file" ? target.file : [];
  });
}
