import type { Codebase, CodeSymbol } from "@x/codebase";
import { memoize } from "@x/core";

export interface Usage {
  /** What the name `local` stands for in `file`, if it is imported from within the repo. */
  importedAs(file: string, local: string): CodeSymbol | undefined;
  /** False only for a top-level declaration that no source file refers to. */
  isUsed(file: string, name: string): boolean;
}

export function createUsage(codebase: Codebase): Usage {
  // By name alone: a namesake elsewhere may keep dead code alive, but live code never looks dead.
  let imported: Set<string> | undefined;
  const importedNames = (): Set<string> =>
    new Set(
      codebase.sourceFiles
        .flatMap((file) => codebase.moduleOf(file)?.imports ?? [])
        .flatMap(({ kind, names }) => (kind === "re-export" ? [] : names.map(({ name }) => name))),
    );
  const unreferencedIn = memoize((file: string): Set<string> => {
    const { declarations = [], exports = [] } = codebase.moduleOf(file) ?? {};
    const referenced = new Set([
      ...declarations.flatMap(({ references }) => references),
      ...exports.flatMap(({ name, local }) => (name === local ? [] : local)),
    ]);
    return new Set(declarations.map(({ name }) => name).filter((name) => !referenced.has(name)));
  });
  return {
    importedAs(file, local) {
      for (const { specifier, names } of codebase.moduleOf(file)?.imports ?? []) {
        const name = names.find((candidate) => candidate.local === local)?.name;
        const target = name && codebase.resolve(file, specifier);
        if (target) return target.kind === "file" ? codebase.symbolOf(target.file, name) : undefined;
      }
      return undefined;
    },
    isUsed(file, name) {
      imported ??= importedNames();
      return !unreferencedIn(file).has(name) || imported.has(name);
    },
  };
}
