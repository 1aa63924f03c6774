import { isBuiltin } from "node:module";
import { groupBy, memoize } from "@x/core";
import { asObject, type JsonObject } from "../layout/json.js";
import type { Package } from "../layout/packages.js";
import { folderOf, joinPath, leavesRoot, nearest } from "../paths.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { isCodeFile } from "../syntax/language.js";
import { createPackageEntries, type Entry } from "./entries.js";
import { bestMatch, fillStar, targetsOf } from "./patterns.js";
import { createProbe } from "./probe.js";
import { createTsconfigs, type Tsconfig } from "./tsconfig.js";

export type Resolution =
  /** `package-path` is a package's name followed by a path that its manifest does not publish. */
  | { kind: "file"; file: string; via: "relative" | "alias" | "package" | "package-path" }
  /** A dependency, a built-in, or something above the snapshot's root. */
  | { kind: "external"; name: string }
  | { kind: "asset" }
  /** Code that a build step would generate, such as a database client or a router's types. */
  | { kind: "unbuilt" }
  /** It points into the repo, at nothing. */
  | { kind: "unresolved" };

export interface Resolver {
  resolve(fromFile: string, specifier: string): Resolution;
  /** @internal */
  entriesOf(pkg: Package): Entry[];
}

const ASSET: Resolution = { kind: "asset" };
const UNRESOLVED: Resolution = { kind: "unresolved" };
const GENERATED_PATH = /(^|[/._-])(generated|gen)([/._]|$)|(^|\/)[+$]types(\/|$)/;
const ASSET_EXTENSION =
  /\.(css|s[ac]ss|less|styl|json5?|ya?ml|svg|png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|mp[34]|wav|webm|wasm|node|html|mdx?|txt|graphql|gql|astro)$/;
/** Nuxt, SvelteKit and bundlers define these in configs that are generated, or are code. */
const CONVENTIONAL_ALIAS = /^(?:[@~]{1,2}\/|\$(?=lib(?:\/|$)))(.*)/;

/**
 * Resolves against the snapshot's list of files. A resolver that reads the disk could see neither a git ref nor memory,
 * and the two sides of a change must be resolved alike.
 */
export function createResolver(
  snapshot: Snapshot,
  packages: ReadonlyMap<string, Package>,
  readJson: (path: string) => JsonObject | undefined,
): Resolver {
  const byName = groupBy(packages.values(), ({ name }) => name);
  const packageNamed = (specifier: string, importer?: Package): { pkg: Package; subpath: string } | undefined => {
    const name = packageNameOf(specifier);
    const candidates = byName.get(name) ?? [];
    const range = importer?.dependencies[name];
    const isLinked = range === undefined || /^(file|link|portal|workspace):|^\*$/.test(String(range));
    const pkg =
      candidates.find((candidate) => candidate === importer) ??
      candidates.find(({ membership }) => membership === "workspace") ??
      (isLinked && range !== undefined ? candidates[0] : undefined);
    return pkg && !String(range).startsWith("npm:") ? { pkg, subpath: `.${specifier.slice(name.length)}` } : undefined;
  };
  const probe = createProbe(snapshot);
  const tsconfigs = createTsconfigs(snapshot, readJson, packageNamed);
  const { sourceOf, published, entriesOf } = createPackageEntries(snapshot.files, probe, tsconfigs);

  const fileAt = (path: string): string | undefined => {
    if (leavesRoot(path)) return undefined;
    const home = packages.get(path);
    const direct = (home && published(home, ".")) ?? probe(path);
    if (direct && !/(^|\/)(dist|build|out)\//.test(direct)) return direct;
    const pkg = nearest(packages, `${path}/`);
    return (pkg && sourceOf(pkg, path)) ?? direct;
  };
  const found = (file: string | undefined, via: (Resolution & { kind: "file" })["via"]): Resolution | undefined => {
    if (!file) return undefined;
    return isCodeFile(file) ? { kind: "file", file, via } : ASSET;
  };
  const firstAlias = (paths: readonly string[]): Resolution | undefined =>
    found(paths.map((path) => fileAt(joinPath(path))).find(Boolean), "alias");

  const resolveSubpathImport = (pkg: Package, specifier: string): Resolution | undefined => {
    const map = asObject(pkg.manifest.imports);
    const match = bestMatch(Object.keys(map), specifier);
    const targets = match ? targetsOf(map[match.key]).map(({ path }) => fillStar(path, match.star)) : [];
    const bare = targets.find((target) => !target.startsWith(".") && !target.startsWith("#"));
    const local = firstAlias(targets.filter((target) => target !== bare).map((target) => joinPath(pkg.path, target)));
    return local ?? (bare === undefined ? undefined : resolveBare(pkg, tsconfigs.governing(pkg.path), bare));
  };

  const resolveBare = (importer: Package | undefined, configs: readonly Tsconfig[], specifier: string): Resolution => {
    const external: Resolution = { kind: "external", name: packageNameOf(specifier) };
    if (/^\w+:/.test(specifier)) return external;
    let isAlias = false;
    for (const { paths, baseUrl } of configs) {
      const match = bestMatch([...paths.keys()], specifier);
      const targets = match ? (paths.get(match.key) ?? []).map((path) => fillStar(path, match.star)) : [];
      isAlias ||=
        !match?.key.startsWith("*") && targets.some((path) => !leavesRoot(path) && !path.includes("node_modules/"));
      const resolved =
        firstAlias(targets) ??
        (baseUrl && !isBuiltin(specifier) && found(probe(joinPath(baseUrl, specifier)), "alias"));
      if (resolved) return resolved;
    }
    if (isBuiltin(specifier)) return external;
    if (specifier.startsWith("#") && importer)
      return resolveSubpathImport(importer, specifier) ?? (importer.manifest.imports ? UNRESOLVED : external);

    const named = packageNamed(specifier, importer);
    if (named) {
      const { pkg, subpath } = named;
      // A workspace package may merely have the name of one in the registry.
      const isVersioned = /^[\^~]?\d/.test(String(importer?.dependencies[external.name]));
      const missing = isVersioned && entriesOf(pkg).length === 0 ? external : UNRESOLVED;
      return (
        found(published(pkg, subpath), "package") ??
        found(sourceOf(pkg, joinPath(pkg.path, subpath)), "package-path") ??
        missing
      );
    }
    const rest = CONVENTIONAL_ALIAS.exec(specifier)?.[1];
    if (rest !== undefined) {
      return firstAlias(["src", "app", "."].map((root) => joinPath(importer?.path ?? ".", root, rest))) ?? UNRESOLVED;
    }
    return isAlias && importer?.dependencies[external.name] === undefined ? UNRESOLVED : external;
  };

  const resolveRelative = (folder: string, specifier: string): Resolution => {
    const path = joinPath(folder, specifier.replace(/^\.\//, ""));
    if (leavesRoot(path) || path.includes("node_modules/")) return { kind: "external", name: specifier };
    // With a closing slash, or as ".", it can only mean the folder.
    const isFolder = /(^|\/)\.{0,2}$/.test(specifier) && !packages.has(path);
    return found(fileAt(isFolder ? joinPath(path, "index") : path), "relative") ?? UNRESOLVED;
  };

  // Folders with the same package and configs resolve a bare specifier alike.
  const bareResolvers = memoize((importer: Package | undefined) =>
    memoize((configs: readonly Tsconfig[]) =>
      memoize((specifier: string) => resolveBare(importer, configs, specifier)),
    ),
  );
  const resolverIn = memoize((folder: string) => {
    const resolveBareHere = bareResolvers(nearest(packages, `${folder}/`))(tsconfigs.governing(folder));
    return memoize((written: string): Resolution => {
      const specifier = written.replace(/\?.*$/, "");
      const resolution = /^\.\.?(\/|$)/.test(specifier)
        ? resolveRelative(folder, specifier)
        : resolveBareHere(specifier);
      if (resolution !== UNRESOLVED) return resolution;
      if (ASSET_EXTENSION.test(specifier)) return ASSET;
      return GENERATED_PATH.test(specifier) ? { kind: "unbuilt" } : UNRESOLVED;
    });
  });
  const resolverFor = memoize((file: string) => resolverIn(folderOf(file)));

  return { resolve: (fromFile, specifier) => resolverFor(fromFile)(specifier), entriesOf };
}

function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
