import { type Codebase, type ImportedName, type ImportFact, isDeclarationFile } from "@x/codebase";
import type { Evidence } from "@x/core";
import type { Loading } from "./violation.js";

/** One import statement that leads from a source file to another file of the repo. */
export interface Import {
  file: string;
  target: string;
  fact: ImportFact;
  loading: Loading;
  /** The target is in a package of the repo, but not among its files. */
  isMissing?: boolean;
}

export function listImports(codebase: Codebase, files = codebase.sourceFiles): Import[] {
  const imports: Import[] = [];
  for (const file of files) {
    for (const fact of codebase.moduleOf(file)?.imports ?? []) {
      const resolved = codebase.resolve(file, fact.specifier);
      if (resolved.kind !== "file" || resolved.file === file) continue;
      const target = resolved.file;
      const isTypeOnly =
        isDeclarationFile(file) ||
        isDeclarationFile(target) ||
        (fact.names.length > 0 && fact.names.every((imported) => isType(codebase, target, imported)));
      const loading = fact.kind === "dynamic" ? "dynamic" : isTypeOnly ? "type-only" : "static";
      imports.push({ file, target, fact, loading });
    }
  }
  return imports;
}

/** The imports of what is in the repo but is not read as code: stylesheets, data, images, and files that a build writes. */
export function listAssetImports(codebase: Codebase, files = codebase.sourceFiles): Import[] {
  return files.flatMap((file) =>
    (codebase.moduleOf(file)?.imports ?? []).flatMap((fact): Import | Import[] => {
      const resolved = codebase.resolve(file, fact.specifier);
      if (resolved.kind === "file" || resolved.kind === "external" || !resolved.path) return [];
      const loading = fact.kind === "dynamic" ? "dynamic" : "static";
      return { file, target: resolved.path, fact, loading, isMissing: !codebase.snapshot.has(resolved.path) };
    }),
  );
}

export function isType(codebase: Codebase, target: string, { name, typeOnly, uses }: ImportedName): boolean {
  if (typeOnly) return true;
  // A name that is only passed on, or not used, does not show what it is.
  const symbol = uses <= 1 ? codebase.symbolOf(target, name) : undefined;
  const declares = (kind?: string): boolean => kind === "interface" || kind === "type";
  if (!symbol || !declares(symbol.declaration?.kind)) return false;
  const declarations = codebase.moduleOf(symbol.file)?.declarations ?? [];
  return declarations.every((other) => other.name !== symbol.name || declares(other.kind));
}

export function evidenceOf({ file, fact, loading }: Import): Evidence {
  return { file, line: fact.line, symbol: fact.specifier, note: loading === "static" ? undefined : loading };
}
