import type { Codebase, CodeSymbol, ImportFact } from "@x/codebase";
import { memoize } from "@x/core";
import { addTo, unique } from "../support/collections.js";

export interface Edge {
  to: string;
  fact: ImportFact;
}

/** What a name that a file did not declare itself stands for. */
export type Origin =
  { kind: "symbol"; symbol: CodeSymbol } | { kind: "external"; name: string; specifier: string; exported: string };

export interface ImportGraph {
  edgesOf(file: string): readonly Edge[];
  importsOf(file: string): readonly string[];
  importersOf(file: string): readonly string[];
  /** The files that declare what it imports, past any barrels. */
  suppliersOf(file: string): readonly string[];
  originOf(file: string, localName: string): Origin | undefined;
}

export function linkImports(codebase: Codebase): ImportGraph {
  const edges = new Map<string, Edge[]>();
  const importers = new Map<string, string[]>();
  const importsOf = memoize((file: string) => unique((edges.get(file) ?? []).map(({ to }) => to)));
  for (const file of codebase.files) {
    for (const fact of codebase.moduleOf(file)?.imports ?? []) {
      const target = codebase.resolve(file, fact.specifier);
      if (target.kind === "file" && target.file !== file) addTo(edges, file, { to: target.file, fact });
    }
    for (const to of importsOf(file)) addTo(importers, to, file);
  }
  const edgesOf = (file: string): Edge[] => edges.get(file) ?? [];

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
    importsOf,
    importersOf: (file) => importers.get(file) ?? [],
    suppliersOf: memoize((file) =>
      unique(
        edgesOf(file).flatMap(({ to, fact }) =>
          fact.names.length === 0 ? to : fact.names.map(({ name }) => codebase.symbolOf(to, name)?.file ?? to),
        ),
      ),
    ),
    originOf,
  };
}
