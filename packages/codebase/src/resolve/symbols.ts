import { memoize } from "@x/core";
import { type Declaration, type ExportFact, type ModuleFacts, WHOLE_MODULE } from "../module/facts.js";
import type { Resolver } from "./resolver.js";

/** Something exported, at its real owner. */
export interface CodeSymbol {
  /** Equal for the same symbol, by whichever path and name it was reached. */
  id: string;
  /** Where it is declared or, for one that a dependency declares, the last file that passes it on. */
  file: string;
  /** Its name there, or `WHOLE_MODULE` for the file as a namespace. */
  name: string;
  line: number;
  declaration?: Declaration;
  /** The dependency that declares it. */
  external?: string;
}

export interface SymbolTable {
  /** What `file` exports as `name`, followed through every re-export. */
  symbolOf(file: string, name: string): CodeSymbol | undefined;
  /** The names that `file` exports. `complete` is false where there may be more than can be seen. */
  exportsOf(file: string): { names: string[]; complete: boolean };
}

interface ExportIndex {
  providers: Map<string, { file: string; fact: ExportFact }>;
  complete: boolean;
}

export function createSymbolTable(
  moduleOf: (file: string) => ModuleFacts | undefined,
  { resolve }: Resolver,
): SymbolTable {
  // Breadth first over `export *`, so that a nearer name hides a farther one, and cycles end.
  const indexOf = memoize((start: string): ExportIndex => {
    const index: ExportIndex = { providers: new Map(), complete: true };
    const files = new Set([start]);
    for (const file of files) {
      const module = moduleOf(file);
      if (!module || module.opaque || module.syntaxError) index.complete = false;
      for (const fact of module?.exports ?? []) {
        const isHidden = index.providers.has(fact.name) || (fact.name === "default" && file !== start);
        if (!isHidden) index.providers.set(fact.name, { file, fact });
      }
      for (const specifier of module?.starExports ?? []) {
        const target = resolve(file, specifier);
        if (target.kind === "file") files.add(target.file);
        else if (target.kind === "unresolved" || target.kind === "unbuilt") index.complete = false;
      }
    }
    return index;
  });
  const declarationsIn = memoize(
    (file: string) =>
      new Map(
        moduleOf(file)
          ?.declarations.toReversed()
          .map((item) => [item.name, item]),
      ),
  );

  const trace = (start: string, exportedName: string): CodeSymbol | undefined => {
    const seen = new Set<ExportFact>();
    for (let [at, name] = [start, exportedName]; ; ) {
      if (name === WHOLE_MODULE) return { id: `${at}#${name}`, file: at, name, line: 1 };
      const provider = indexOf(at).providers.get(name);
      if (!provider || seen.has(provider.fact)) return undefined;
      const { file, fact } = provider;
      seen.add(fact);
      if (fact.from === undefined) {
        const declaration = declarationsIn(file).get(fact.local);
        return {
          id: `${file}#${fact.local}`,
          file,
          name: fact.local,
          line: declaration?.line ?? fact.line,
          declaration,
        };
      }
      const target = resolve(file, fact.from);
      if (target.kind !== "file") {
        const external = target.kind === "external" ? target.name : undefined;
        return {
          id: `${external ? fact.from : file}#${external ? fact.local : fact.name}`,
          file,
          name: fact.name,
          line: fact.line,
          external,
        };
      }
      [at, name] = [target.file, fact.local];
    }
  };
  const symbolsIn = memoize((file: string) => memoize((name: string) => trace(file, name)));

  return {
    symbolOf: (file, name) => symbolsIn(file)(name),
    exportsOf: (file) => ({ names: [...indexOf(file).providers.keys()], complete: indexOf(file).complete }),
  };
}
