import { type Codebase, WHOLE_MODULE } from "@x/codebase";
import type { Project } from "./project.js";

/** The ids of symbols, by who uses them. */
export interface Usage {
  /** Exported by an entry point. */
  published: ReadonlySet<string>;
  byProduct: ReadonlySet<string>;
  byTests: ReadonlySet<string>;
}

const known = new WeakMap<Project, Usage>();

export function usageOf(project: Project): Usage {
  const usage = known.get(project) ?? traceUsage(project);
  known.set(project, usage);
  return usage;
}

function traceUsage({ codebase, graph, reach }: Project): Usage {
  const [published, byProduct, byTests] = [
    new Set(reach.publishedTypes),
    new Set(reach.publishedTypes),
    new Set<string>(),
  ];
  for (const file of reach.entries) markUsed(codebase, published, file, WHOLE_MODULE);
  for (const file of reach.testRoots) markUsed(codebase, byTests, file, WHOLE_MODULE);
  for (const file of codebase.files) {
    const used = codebase.roleOf(file) === "test" && !reach.entries.has(file) ? byTests : byProduct;
    if (reach.roots.has(file)) markUsed(codebase, used, file, WHOLE_MODULE);
    const { exports = [] } = codebase.moduleOf(file) ?? {};
    const template = /\.(vue|svelte)$/.test(file) ? codebase.snapshot.read(file) : undefined;
    for (const { to, fact } of graph.edgesOf(file)) {
      // Passing a name on is no use of it: its users further down decide.
      if (fact.kind === "re-export") continue;
      for (const { name, local, uses } of fact.names) {
        const isOnlyPassedOn =
          uses === 1 && !template && exports.some(({ from, local }) => from === fact.specifier && local === name);
        if (!isOnlyPassedOn) markUsed(codebase, used, to, name);
        if (template && local)
          for (const member of membersIn(template, local)) markUsed(codebase, used, to, member, false);
      }
    }
  }
  return { published, byProduct, byTests };
}

function markUsed(codebase: Codebase, used: Set<string>, file: string, name: string, orWhole = true): void {
  const symbol = codebase.symbolOf(file, name);
  // A name that the file lacks, such as the default of a CommonJS module, may be any of them.
  if (!symbol && orWhole && name === "default") markUsed(codebase, used, file, WHOLE_MODULE);
  if (!symbol || used.has(symbol.id)) return;
  used.add(symbol.id);
  if (symbol.name !== WHOLE_MODULE) return;
  for (const member of codebase.exportsOf(symbol.file).names) markUsed(codebase, used, symbol.file, member, false);
}

/** A component's template is not parsed, so a namespace's members are looked for in its text. */
function membersIn(text: string, namespace: string): string[] {
  return [...text.matchAll(/(?<![\w$])([\w$]+)\??\.([\w$]+)/g)].flatMap(([, object, member = ""]) =>
    object === namespace ? member : [],
  );
}
