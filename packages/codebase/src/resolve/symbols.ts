import { memoize } from "@x/core";
import { type Declaration, type ExportFact, type ModuleFacts, WHOLE_MODULE } from "../module/facts.js";
import type { Resolver } from "./resolver.js";

/** Something exported, at its real owner. */
export interface CodeSymbol {
  /** Equal for the same symbol, by whichever path and name it was reached. */
  id: string;
  /** Where it is declared or, for one that a dependency declares, the last file that passes it on. */
  file: string;
  /** Its name there, or `*` for the file as a namespace. */
  name: string;
  line: number;
  /** @internal */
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
  start: string;
  reached: Set<string>;
  unread: Iterator<string, undefined>;
  providers: Map<string, { file: string; fact: ExportFact }>;
  complete: boolean;
}

export function createSymbolTable(
  moduleOf: (file: string) => ModuleFacts | undefined,
  { resolve }: Resolver,
): SymbolTable {
  const indexOf = memoize((start: string): ExportIndex => {
    const reached = new Set([start]);
    return { start, providers: new Map(), complete: true, reached, unread: reached.values() };
  });
  // Breadth first over `export *`, so that a nearer name hides a farther one, and cycles end.
  const readNextFile = (index: ExportIndex): boolean => {
    const { value: file } = index.unread.next();
    if (file === undefined) return false;
    const module = moduleOf(file);
    if (!module || module.opaque || module.syntaxError) index.complete = false;
    for (const fact of module?.exports ?? []) {
      const isHidden = index.providers.has(fact.name) || (fact.name === "default" && file !== index.start);
      if (!isHidden) index.providers.set(fact.name, { file, fact });
    }
    for (const specifier of module?.starExports ?? []) {
      const target = resolve(file, specifier);
      if (target.kind === "file") index.reached.add(target.file);
      else if (target.kind === "unresolved" || target.kind === "unbuilt") index.complete = false;
    }
    return true;
  };
  /** Reads no further than it takes to find `name`, or every barrel of a long chain would index all those behind it. */
  const indexUpTo = (file: string, name?: string): ExportIndex => {
    const index = indexOf(file);
    while ((name === undefined || !index.providers.has(name)) && readNextFile(index));
    return index;
  };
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
      const provider = indexUpTo(at, name).providers.get(name);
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
    exportsOf(file) {
      const { providers, complete } = indexUpTo(file);
      return { names: [...providers.keys()], complete };
    },
  };
}
