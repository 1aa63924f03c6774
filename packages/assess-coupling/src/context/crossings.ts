import {
  type Codebase,
  type CodeSymbol,
  type Component,
  type Components,
  type ImportedName,
  type ImportFact,
  isDeclarationFile,
  type Resolution,
  WHOLE_MODULE,
} from "@x/codebase";

/** One imported name that leaves its component. */
export interface Crossing {
  from: Component;
  /** The component that the import path leads into, which may only pass the symbol on. */
  into: Component;
  file: string;
  fact: ImportFact;
  imported: ImportedName;
  target: Resolution & { kind: "file" };
  /** Absent where the target does not visibly export the name. */
  symbol?: CodeSymbol;
}

export function findCrossings(codebase: Codebase, { all, componentOf }: Components): Crossing[] {
  const crossings: Crossing[] = [];
  for (const from of all) {
    for (const file of from.files) {
      for (const fact of codebase.moduleOf(file)?.imports ?? []) {
        const target = codebase.resolve(file, fact.specifier);
        const into = target.kind === "file" ? componentOf(target.file) : undefined;
        if (target.kind !== "file" || !into || into === from) continue;
        // Such an import only brings ambient types into scope.
        if (fact.names.length === 0 && isDeclarationFile(target.file)) continue;
        const names = fact.names.length > 0 ? fact.names : [{ name: WHOLE_MODULE, line: fact.line, uses: 1 }];
        for (const imported of names) {
          crossings.push({
            from,
            into,
            file,
            fact,
            imported,
            target,
            symbol: codebase.symbolOf(target.file, imported.name),
          });
        }
      }
    }
  }
  return crossings;
}
