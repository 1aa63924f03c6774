import { groupBy, memoize } from "@x/core";
import type { FactTable } from "../facts/table.js";
import type { Package } from "../layout/packages.js";
import type { ServingApp } from "../layout/roles.js";
import { nearest } from "../paths.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { type ConfigSource, layoutsOf } from "./apps.js";
import { layoutMatcher } from "./layout-matcher.js";

/** Finds the files that frameworks serve, from their `configs`. */
export function findRoutes(
  snapshot: Snapshot,
  configs: readonly string[],
  packages: ReadonlyMap<string, Package>,
  facts: FactTable,
): ServingApp {
  const source: ConfigSource = {
    snapshot,
    // A framework that only the workspace's root lists does not make every package an app.
    packages: [],
    moduleOf: (path) => facts.moduleOf(path),
    factsOf: (collector, path) => facts.factsOf(collector, path),
  };
  const configsOf = groupBy(configs, (file) => nearest(packages, file));
  const routersOf = memoize((pkg: Package) =>
    layoutsOf(source, pkg, configsOf.get(pkg) ?? []).flatMap(({ folder, layouts }) =>
      layouts.flatMap(({ routes, except }) =>
        routes ? { folder, serves: layoutMatcher(folder, routes, except) } : [],
      ),
    ),
  );
  return (path) => {
    const pkg = nearest(packages, path);
    return pkg && routersOf(pkg).find(({ serves }) => serves(path))?.folder;
  };
}
