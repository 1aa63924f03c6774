import { groupBy, memoize } from "@x/core";
import { type FactCache, openFactCache } from "../cache/cache.js";
import { FactTable } from "../facts/gather.js";
import type { Package } from "../layout/packages.js";
import type { ServingApp } from "../layout/roles.js";
import { nearest } from "../paths.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { isCodeFile } from "../syntax/language.js";
import { type ConfigSource, isFrameworkConfig, layoutsOf } from "./apps.js";
import { configCollector } from "./config-values.js";
import { layoutMatcher } from "./layout-matcher.js";

/** Finds the files that frameworks serve. It parses their configs, and no other code. */
export async function findRoutes(
  snapshot: Snapshot,
  packages: ReadonlyMap<string, Package>,
  cache: FactCache = openFactCache(),
): Promise<ServingApp> {
  const configs = snapshot.files.filter(isFrameworkConfig);
  const facts = new FactTable(snapshot, cache, {});
  await facts.gather(new Map(configs.filter(isCodeFile).map((file) => [file, [configCollector]])));
  const source: ConfigSource = {
    snapshot,
    // A framework that only the workspace's root lists does not make every package an app.
    packages: [],
    moduleOf: (path) => facts.moduleOf(path),
    factsOf: (collector, path) => facts.get(collector, path),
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
