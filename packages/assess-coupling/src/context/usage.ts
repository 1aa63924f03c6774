import {
  type Codebase,
  type CodeSymbol,
  type Declaration,
  type ImportFact,
  routeOfFile,
  WHOLE_MODULE,
} from "@x/codebase";
import { groupBy, memoize } from "@x/core";

export interface Usage {
  /** What the name `local` stands for in `file`, if it is imported from within the repo. */
  importedAs(file: string, local: string): CodeSymbol | undefined;
  /** The top-level declaration around a line. */
  declarationAt(file: string, line: number): Declaration | undefined;
  /** False only for a top-level declaration that no source file refers to, and that no framework can be running. */
  isUsed(file: string, declaration: Declaration): boolean;
  /** Nothing imports the file, and neither a manifest nor its place makes it an entry. */
  isOrphan(file: string): boolean;
}

interface Import {
  file: string;
  fact: ImportFact;
}

/** Where this share of a package's files is imported, and it has enough of them to tell, one that is not is left over. */
const IMPORTED_SHARE = 0.8;
const FILES_TO_TELL = 20;
/** Comments and export lists. */
const NO_USE = /^\s*(\/\/|\/?\*).*|\bexport\s*\{[^}]*\}/gm;

export function createUsage(codebase: Codebase): Usage {
  const targetOf = ({ file, fact }: Import): string | undefined => {
    const target = codebase.resolve(file, fact.specifier);
    return target.kind === "file" ? target.file : undefined;
  };
  const indexOf = memoize(({ sourceFiles }: Codebase) => {
    const imports = sourceFiles.flatMap((file) =>
      (codebase.moduleOf(file)?.imports ?? []).map((fact): Import => ({ file, fact })),
    );
    const names = imports.flatMap((found) =>
      found.fact.kind === "re-export" ? [] : found.fact.names.map(({ name }) => ({ name, found })),
    );
    const exports = sourceFiles.flatMap((file) => codebase.moduleOf(file)?.exports ?? []);
    const takenWhole = names.filter(({ name }) => name === WHOLE_MODULE).map(({ found }) => targetOf(found));
    const importedFiles = new Set(imports.map(targetOf));
    const ofOrphans = sourceFiles.flatMap((file) =>
      importedFiles.has(file) ? [] : (codebase.moduleOf(file)?.exports ?? []),
    );
    return {
      byPackage: groupBy(sourceFiles, (file) => codebase.packageOf(file)),
      ofOrphans: groupBy(ofOrphans, ({ name }) => name),
      byName: groupBy(names, ({ name }) => name),
      renamed: new Set(exports.flatMap(({ name, local }) => (name === local ? [] : local))),
      importedFiles,
      takenWhole: new Set(takenWhole),
    };
  });
  const isImported = (file: string, name: string): boolean => {
    const { byName, renamed, takenWhole } = indexOf(codebase);
    const leadsHere = ({ found }: { found: Import }): boolean => {
      const target = targetOf(found);
      // An import that cannot be followed may lead anywhere.
      return ((target && codebase.symbolOf(target, name)?.file) ?? file) === file;
    };
    return renamed.has(name) || takenWhole.has(file) || (byName.get(name)?.some(leadsHere) ?? false);
  };
  const isWiredByImports = memoize((files: readonly string[]): boolean => {
    const imported = files.filter((file) => indexOf(codebase).importedFiles.has(file));
    return files.length >= FILES_TO_TELL && imported.length >= files.length * IMPORTED_SHARE;
  });
  /** A framework finds some files by their place, and calls what they export. */
  const mayBeLoaded = (file: string, { name, kind, madeBy }: Declaration): boolean => {
    const { importedFiles, ofOrphans, byPackage } = indexOf(codebase);
    if (kind !== "function" && kind !== "class" && !madeBy) return false;
    if (routeOfFile(file)) return true;
    if (importedFiles.has(file)) return false;
    // Several such files export one name, such as `loader`, where a framework asks for it.
    const isConvention = (ofOrphans.get(name)?.length ?? 0) > 2;
    return kind !== "function" || isConvention || !isWiredByImports(byPackage.get(codebase.packageOf(file)) ?? []);
  };
  /** Statements that declare nothing, and the templates of Vue and Svelte, leave no reference. */
  const isNamedAgain = (file: string, { name }: Declaration): boolean =>
    (codebase.snapshot.read(file) ?? "")
      .replace(NO_USE, "")
      .split(/[^\w$]+/)
      .filter((word) => word === name).length > 1;
  return {
    importedAs(file, local) {
      for (const { specifier, names } of codebase.moduleOf(file)?.imports ?? []) {
        const name = names.find((candidate) => candidate.local === local)?.name;
        const target = name && codebase.resolve(file, specifier);
        if (target) return target.kind === "file" ? codebase.symbolOf(target.file, name) : undefined;
      }
      return undefined;
    },
    isOrphan(file) {
      const { importedFiles, byPackage } = indexOf(codebase);
      const pkg = codebase.packageOf(file);
      if (!codebase.moduleOf(file) || importedFiles.has(file) || routeOfFile(file)) return false;
      const isEntry = pkg && codebase.entriesOf(pkg).some((entry) => entry.file === file && !entry.wildcard);
      return !isEntry && (byPackage.get(pkg)?.length ?? 0) >= FILES_TO_TELL;
    },
    declarationAt: (file, line) =>
      codebase.moduleOf(file)?.declarations.find((found) => found.line <= line && line <= found.endLine),
    isUsed(file, declaration) {
      const { name } = declaration;
      const { declarations = [], exports = [] } = codebase.moduleOf(file) ?? {};
      if (name === "default" || declarations.some(({ references }) => references.includes(name))) return true;
      const isExported = exports.some(({ local }) => local === name);
      return (
        mayBeLoaded(file, declaration) || (isExported && isImported(file, name)) || isNamedAgain(file, declaration)
      );
    },
  };
}
