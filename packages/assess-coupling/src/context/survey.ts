import {
  type Codebase,
  type Component,
  type Components,
  findComponents,
  type PrismaBlock,
  type Surface,
  surfaceOf,
} from "@x/codebase";
import { type Diagnostic, groupBy, memoize } from "@x/core";
import { decodeStatements, type Statement, statementCollector, statementsInText } from "@x/knowledge";
import { findGenericComponents } from "../dimensions/generic.js";
import { findRuntime, type Runtime, runtimeOfFile } from "../dimensions/runtime.js";
import type { Settings } from "../options.js";
import type { Adoption } from "./adoption.js";
import { readCodeowners } from "./codeowners.js";
import { type Crossing, findCrossings } from "./crossings.js";
import { componentEntries, type Declarations, declareComponents, normalFolder } from "./declarations.js";
import { createPartFinder, type Part } from "./modules.js";
import { findPrismaSchemas } from "./prisma.js";
import { createUsage, type Usage } from "./usage.js";

/** What is known of one snapshot before any coupling is judged. */
export interface Survey extends Components, Usage {
  codebase: Codebase;
  settings: Settings;
  declarations: Declarations;
  crossings: readonly Crossing[];
  surfaceOf(component: Component): Surface;
  runtimeOf(component: Component): Runtime | undefined;
  /** The file draws part of a screen. */
  isView(file: string): boolean;
  teamsOf(component: Component): string[];
  /** It holds technical support, with no business knowledge. */
  isGeneric(component: Component): boolean;
  /** The components that it imports from, each with the number of names. */
  dependenciesOf(component: Component): ReadonlyMap<Component, number>;
  /** It imports the other, directly or not. Where each imports the other, it is the one that takes more. */
  buildsOn(upper: Component, lower: Component): boolean;
  /** What other components import from it. */
  crossingsInto(component: Component): readonly Crossing[];
  /** The components that import from it. */
  dependentsOf(component: Component): ReadonlySet<Component>;
  /** The component of each source file and Prisma schema. */
  homes: ReadonlyMap<string, Component>;
  /** The module of such a file or, outside any, its component. */
  partOf(file: string): Part | undefined;
  /** What a file states that another may have a copy of. */
  statementsIn(file: string): readonly Statement[];
  /** The Prisma schemas, by file. */
  prisma: ReadonlyMap<string, { component: Component; blocks: PrismaBlock[] }>;
  /** Where a detector left work undone, by file. The detectors add to it. */
  limitsMet: Map<string, Diagnostic>;
}

export function declaredFolders(settings: Settings): string[] {
  return componentEntries(settings).map(([key]) => normalFolder(key));
}

export function surveyCodebase(codebase: Codebase, settings: Settings, adoption: Adoption): Survey {
  const components = findComponents(codebase, { declared: declaredFolders(settings), area: settings.area });
  const declarations = declareComponents(components.all, settings, adoption);
  const crossings = findCrossings(codebase, components);
  const generic = findGenericComponents(codebase, components.all, crossings, declarations);
  const outgoing = groupBy(crossings, ({ from }) => from);
  const incoming = groupBy(crossings, ({ into }) => into);
  const ownersOf = readCodeowners(codebase.snapshot);
  const prisma = findPrismaSchemas(codebase, components.all);
  const homes = new Map<string, Component>();
  for (const component of components.all) for (const file of component.files) homes.set(file, component);
  for (const [file, { component }] of prisma) homes.set(file, component);
  const findPart = createPartFinder(codebase);
  const dependenciesOf = memoize(
    (component: Component) =>
      new Map(
        [...groupBy(outgoing.get(component) ?? [], ({ into }) => into)].map(([into, names]) => [into, names.length]),
      ),
  );
  const reachedFrom = memoize((start: Component): Set<Component> => {
    const reached = new Set([start]);
    for (const component of reached) for (const next of dependenciesOf(component).keys()) reached.add(next);
    return reached;
  });
  return {
    ...components,
    codebase,
    settings,
    declarations,
    crossings,
    surfaceOf: memoize((component) => surfaceOf(codebase, component)),
    runtimeOf: memoize((component) => declarations.of(component).runtime ?? findRuntime(codebase, component)),
    isView: (file) => runtimeOfFile(codebase, file) === "browser",
    teamsOf: memoize((component) => {
      const { team } = declarations.of(component);
      return team ? [team.toLowerCase()] : ownersOf(component);
    }),
    isGeneric: (component) => generic.has(component),
    dependenciesOf,
    buildsOn(upper, lower) {
      const back = dependenciesOf(lower).get(upper);
      return back ? (dependenciesOf(upper).get(lower) ?? 0) > back : upper !== lower && reachedFrom(upper).has(lower);
    },
    crossingsInto: (component) => incoming.get(component) ?? [],
    dependentsOf: memoize((component) => new Set(incoming.get(component)?.map(({ from }) => from))),
    homes,
    partOf: memoize((file) => {
      const home = homes.get(file);
      return home && findPart(file, home);
    }),
    statementsIn: memoize((file) =>
      prisma.has(file)
        ? statementsInText(file, codebase.snapshot.read(file) ?? "")
        : decodeStatements(file, codebase.factsOf(statementCollector, file)),
    ),
    prisma,
    limitsMet: new Map(),
    ...createUsage(codebase),
  };
}
