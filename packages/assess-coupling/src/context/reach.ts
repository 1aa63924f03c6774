import { type Codebase, isCodeFile, isFrameworkConfig } from "@x/codebase";
import type { Evidence } from "@x/core";
import { type CopySite, type Library, overlapOf, viewOf } from "@x/knowledge";
import { admissionCollector } from "./admissions.js";
import type { Crossing } from "./crossings.js";
import type { Survey } from "./survey.js";

/** What a change can bear on. Links beyond it are the same before and after, so a review does not look for them. */
export interface Reach {
  /** The changed files, and those that the change makes product code or sets aside. */
  files: ReadonlySet<string>;
  /** The codebase before and after. */
  sides: readonly Codebase[];
  /** The search for copies starts from the statements with these names. */
  seeds: readonly Pick<Evidence, "file" | "symbol">[];
  /** The files beyond `files` that have a key, from the index. */
  holders(key: number): readonly string[];
  /** True for all of a component's imports of a name, or for none: moving code about must leave their total as it was. */
  hasImport(crossing: Crossing): boolean;
}

export async function findReach(
  base: Survey,
  head: Survey,
  changed: readonly string[],
  library: Library,
): Promise<Reach> {
  const files = new Set(changed);
  const unchanged: string[] = [];
  for (const file of base.homes.keys()) if (!head.homes.has(file)) files.add(file);
  for (const file of head.homes.keys()) {
    if (!base.homes.has(file)) files.add(file);
    else if (!files.has(file)) unchanged.push(file);
  }
  const { repo, toRepo, fromRepo } = viewOf(head.codebase.snapshot);
  const holders = await library.open(
    repo,
    unchanged.map((file) => toRepo(file)),
  );
  return {
    files,
    sides: [base.codebase, head.codebase],
    seeds: editedStatements(base, head, [...files]),
    holders: (key) => holders(key).map((file) => fromRepo(file)),
    hasImport: importsInReach(base, head, files),
  };
}

function editedStatements(base: Survey, head: Survey, files: readonly string[]): CopySite[] {
  const [before, after] = [base, head].map(({ codebase }) => codebase.snapshot.readAll(files.filter(isCodeFile)));
  return files.flatMap((file) => {
    const [was, now] = [versionsIn(base, file, before?.get(file)), versionsIn(head, file, after?.get(file))];
    // A comment may accept or admit any copy in its file.
    const hasComments = [base, head].some(
      ({ codebase }) =>
        codebase.moduleOf(file)?.acceptances?.length || codebase.factsOf(admissionCollector, file)?.length,
    );
    // What fits on a line is quick to look up, and a limit is compared together with its neighbours.
    return [...was, ...now].flatMap(([version, site]) =>
      hasComments || site.endLine === undefined || !was.has(version) || !now.has(version) ? site : [],
    );
  });
}

/** The statements of a file, each by its text and by the values that it takes from elsewhere. */
function versionsIn({ homes, statementsIn }: Survey, file: string, text: unknown): Map<string, CopySite> {
  const lines = typeof text === "string" ? text.split("\n") : [];
  const sites = homes.has(file) ? statementsIn(file).map((each) => each.kind.siteOf(each)) : [];
  return new Map(
    sites.map((site) => {
      const { symbol, fingerprint, decisions, line, endLine = line } = site;
      return [[symbol, fingerprint, decisions, ...lines.slice(line - 1, endLine)].join("\n"), site];
    }),
  );
}

function importsInReach(base: Survey, head: Survey, files: ReadonlySet<string>): Reach["hasImport"] {
  const exported = new Set<string>();
  const isPointer = (file: string): boolean => ![base, head].some(({ codebase }) => codebase.snapshot.has(file));
  for (const file of files) {
    const [before, after] = [base, head].map(({ codebase }) => codebase.moduleOf(file));
    // A manifest, an alias or an `export *` can change where any import leads, and what is public.
    const isLayout = isFrameworkConfig(file) || /\.(jsonc?|ya?ml)$|CODEOWNERS$/.test(file) || isPointer(file);
    if (isLayout || `${before?.starExports ?? ""}` !== `${after?.starExports ?? ""}`) return () => true;
    const [was = [], now = []] = [before, after].map((module) =>
      module?.exports.map(({ name, local, from }) => [name, local, from].join("\0")),
    );
    const { onlyA, onlyB } = overlapOf(was, now);
    for (const fact of [...onlyA, ...onlyB]) for (const name of fact.split("\0", 2)) exported.add(name);
  }
  const nameOf = ({ symbol, imported }: Crossing): string => symbol?.name ?? imported.name;
  const isReached = ({ file, symbol, target, imported }: Crossing): boolean =>
    files.has(file) ||
    files.has(symbol?.file ?? target.file) ||
    exported.has(imported.name) ||
    exported.has(symbol?.name ?? "");
  const reached = [base, head].flatMap(({ crossings }) => crossings.filter(isReached));
  const names = new Set(reached.map(nameOf));
  const keys = new Set(reached.map((crossing) => `${crossing.from.path}\0${nameOf(crossing)}`));
  return (crossing) => names.has(nameOf(crossing)) && keys.has(`${crossing.from.path}\0${nameOf(crossing)}`);
}
