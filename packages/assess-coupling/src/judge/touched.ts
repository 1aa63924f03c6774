import { type Codebase, isCodeFile } from "@x/codebase";
import { diffLines, memoize } from "@x/core";
import { endsOf, type Link, type Site } from "../model/link.js";

export interface Edits {
  /** The change wrote one of the lines of a place at the head. */
  isEdited(site: Site): boolean;
  /** It edits a line at one of the link's ends, or a line that uses what the link imports. */
  touches(link: Link): boolean;
}

export function findEdits(base: Codebase, head: Codebase, files: readonly string[]): Edits {
  const changed = new Set(files);
  const [before, after] = [base, head].map(({ snapshot }) =>
    snapshot.readAll(files.filter((file) => isCodeFile(file) || file.endsWith(".prisma"))),
  );
  const linesOf = (text: unknown): string[] => (typeof text === "string" ? text.split("\n") : []);
  const editsIn = memoize((file: string) => {
    const now = linesOf(after?.get(file));
    const lines = diffLines(linesOf(before?.get(file)), now).written;
    return { lines, words: new Set(lines.flatMap((line) => now[line - 1]?.match(/[\w$]+/g) ?? [])) };
  });
  const isEdited = ({ file, line, endLine }: Site): boolean => {
    const last =
      endLine ?? head.moduleOf(file)?.declarations.find((declaration) => declaration.line === line)?.endLine ?? line;
    return changed.has(file) && editsIn(file).lines.some((edited) => line <= edited && edited <= last);
  };
  const isUsed = ({ file, symbol = "" }: Site): boolean => changed.has(file) && editsIn(file).words.has(symbol);
  return {
    isEdited,
    touches: (link) =>
      link.mechanism.kind === "import" ? isEdited(link.origin) || link.sites.some(isUsed) : endsOf(link).some(isEdited),
  };
}
