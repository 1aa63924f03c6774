import { groupBy, memoize } from "@x/core";
import { asObject, asStrings, type JsonObject } from "../layout/json.js";
import type { Package } from "../layout/packages.js";
import { folderOf, joinPath } from "../paths.js";
import type { Snapshot } from "../snapshot/snapshot.js";

/** The options that bear on resolution, with `extends` applied and every path relative to the snapshot. */
export interface Tsconfig {
  baseUrl?: string;
  paths: Map<string, string[]>;
  outDirs: string[];
  rootDir?: string;
}

export interface Tsconfigs {
  /** The configs that may govern the files of a folder: the nearest one, what it references, and its variants. */
  governing(folder: string): Tsconfig[];
}

/** An option with the folder of the config that set it. */
type Options = Map<string, { value: unknown; folder: string }>;

const CONFIG_FILE = /(^|\/)[jt]sconfig(\.[^/]+)?\.json$/;
const CONFIG_DIR = /^\$\{configDir\}/;

export function createTsconfigs(
  snapshot: Snapshot,
  readJson: (path: string) => JsonObject | undefined,
  packageNamed: (specifier: string) => { pkg: Package; subpath: string } | undefined,
): Tsconfigs {
  const byFolder = groupBy(
    snapshot.files.filter((path) => CONFIG_FILE.test(path)),
    folderOf,
  );
  const configAt = (path: string): string | undefined =>
    [path, `${path}.json`, joinPath(path, "tsconfig.json")].map(snapshot.realPath).find(snapshot.has);

  const findParent = (folder: string, specifier: string): string | undefined => {
    if (specifier.startsWith(".")) return configAt(joinPath(folder, specifier));
    const named = packageNamed(specifier);
    if (!named) return undefined;
    const [exported] = asStrings(asObject(named.pkg.manifest.exports)[named.subpath]);
    return configAt(joinPath(named.pkg.path, exported ?? named.subpath));
  };
  const optionsOf = (file: string, seen: readonly string[]): Options => {
    const config = seen.includes(file) ? {} : (readJson(file) ?? {});
    const folder = folderOf(file);
    const parents = asStrings(config.extends).flatMap((specifier) => findParent(folder, specifier) ?? []);
    const own = Object.entries(asObject(config.compilerOptions)).map(
      ([name, value]) => [name, { value, folder }] as const,
    );
    return new Map([...parents.flatMap((parent) => [...optionsOf(parent, [...seen, file])]), ...own]);
  };
  const load = memoize((file: string): Tsconfig => {
    const options = optionsOf(file, []);
    const locate = (from: string, path: string): string =>
      CONFIG_DIR.test(path) ? joinPath(folderOf(file), path.replace(CONFIG_DIR, ".")) : joinPath(from, path);
    const pathOption = (name: string): string | undefined => {
      const option = options.get(name);
      return typeof option?.value === "string" ? locate(option.folder, option.value) : undefined;
    };
    const baseUrl = pathOption("baseUrl");
    const paths = options.get("paths");
    const aliases = Object.entries(asObject(paths?.value));
    return {
      baseUrl,
      paths: new Map(
        aliases.map(([key, to]) => [key, asStrings(to).map((path) => locate(baseUrl ?? paths?.folder ?? ".", path))]),
      ),
      outDirs: ["outDir", "declarationDir"].flatMap((name) => pathOption(name) ?? []),
      rootDir: pathOption("rootDir"),
    };
  });

  const governing: (folder: string) => Tsconfig[] = memoize((folder) => {
    const files = byFolder.get(folder);
    if (!files) return folder === "." ? [] : governing(folderOf(folder));
    const main = files.filter((file) => /config\.json$/.test(file));
    // A reference to another folder is a dependency, whose aliases are its own.
    const referenced = main
      .flatMap((file) => [readJson(file)?.references].flat())
      .flatMap((reference) => asStrings(asObject(reference).path))
      .flatMap((path) => configAt(joinPath(folder, path)) ?? [])
      .filter((file) => !/(^|\/)tsconfig\.json$/.test(file));
    const own = [...new Set([...main, ...referenced, ...files])].map(load);
    return main.length > 0 || folder === "." ? own : [...own, ...governing(folderOf(folder))];
  });
  return { governing };
}
