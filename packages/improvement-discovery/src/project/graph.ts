import type { Codebase, CodeSymbol, ImportFact } from "@x/codebase";
import { memoize } from "@x/core";
import { addTo, unique } from "../support/collections.js";

export interface Edge {
  to: string;
  fact: ImportFact;
}

/** An import of a dependency or a built-in or, without `dependency`, of nothing that could be found. */
interface OutsideImport {
  dependency: string | undefined;
  fact: ImportFact;
}

/** What a name that a file did not declare itself stands for. */
export type Origin =
  { kind: "symbol"; symbol: CodeSymbol } | { kind: "external"; name: string; specifier: string; exported: string };

export interface ImportGraph {
  edgesOf(file: string): readonly Edge[];
  outsideOf(file: string): readonly OutsideImport[];
  importsOf(file: string): readonly string[];
  importersOf(file: string): readonly string[];
  /** The files that declare what it imports, past any barrels. */
  suppliersOf(file: string): readonly string[];
  originOf(file: string, localName: string): Origin | undefined;
}

const NONE: readonly never[] = [];

export function linkImports(codebase: Codebase): ImportGraph {
  const edges = new Map<string, Edge[]>();
  const imports = new Map<string, string[]>();
  const importers = new Map<string, string[]>();
  const outside = new Map<string, OutsideImport[]>();
  for (const file of codebase.files) {
    const own: Edge[] = [];
    for (const fact of codebase.moduleOf(file)?.imports ?? NONE) {
      const target = codebase.resolve(file, fact.specifier);
      if (target.kind === "file" && target.file !== file) own.push({ to: target.file, fact });
      else if (target.kind === "external") addTo(outside, file, { dependency: target.name, fact });
      else if (target.kind === "unresolved") addTo(outside, file, { dependency: undefined, fact });
    }
    const imported = unique(own.map(({ to }) => to));
    edges.set(file, own);
    imports.set(file, imported);
    for (const to of imported) addTo(importers, to, file);
  }
  const edgesOf = (file: string): readonly Edge[] => edges.get(file) ?? NONE;

  const suppliersOf = (file: string): string[] => {
    const suppliers = new Set<string>();
    for (const { to, fact } of edgesOf(file)) {
      if (fact.names.length === 0) suppliers.add(to);
      for (const { name } of fact.names) suppliers.add(codebase.symbolOf(to, name)?.file ?? to);
    }
    return [...suppliers];
  };

  const originOf = (file: string, localName: string): Origin | undefined => {
    const [head, member] = localName.split(".");
    for (const { specifier, names } of codebase.moduleOf(file)?.imports ?? []) {
      const imported = names.find(({ local, name }) => local === head && (member === undefined || name === member));
      if (!imported) continue;
      const target = codebase.resolve(file, specifier);
      if (target.kind === "external")
        return { kind: "external", name: target.name, specifier, exported: imported.name };
      const symbol = target.kind === "file" ? codebase.symbolOf(target.file, imported.name) : undefined;
      return symbol && { kind: "symbol", symbol };
    }
    return undefined;
  };

  return {
    edgesOf,
    outsideOf: (file) => outside.get(file) ?? NONE,
    importsOf: (file) => imports.get(file) ?? NONE,
    importersOf: (file) => importers.get(file) ?? NONE,
    suppliersOf: memoize(suppliersOf),
    originOf,
  };
}
