import { groupBy } from "@x/core";
import { ngPackageEntries } from "../frameworks/ng-packagr/entries.js";
import type { Codebase } from "../model.js";
import { WHOLE_MODULE } from "../module/facts.js";
import { folderOf, joinPath, nameOf } from "../paths.js";
import type { Entry } from "../resolve/entries.js";
import { exportsMap, matchStar, type Target, targetsOf } from "../resolve/patterns.js";
import type { CodeSymbol } from "../resolve/symbols.js";
import { isCodeFile, isDeclarationFile } from "../syntax/language.js";
import type { Component } from "./components.js";
import type { Package } from "./packages.js";

export interface Publication {
  /** The name under which the entry exports it. */
  name: string;
  entry: Entry;
  symbol: CodeSymbol;
}

/** What a component offers to others, as resolved symbols. */
export interface Surface {
  /** `open` has no entry point, or one that exports nothing or cannot be read in full. */
  shape: "exports" | "main" | "barrel" | "open";
  entries: Entry[];
  /** By symbol id. Empty for an open surface. */
  symbols: Map<string, Publication>;
  /** An entry of `exports` could not be traced to its source, so more may be published than `symbols` holds. */
  isPartial?: boolean;
}

export function surfaceOf(codebase: Codebase, component: Component): Surface {
  const pkg = component.kind === "package" ? component.package : undefined;
  const hasExportsMap = pkg?.manifest.exports !== undefined;
  const usual = pkg
    ? [...codebase.entriesOf(pkg), ...(hasExportsMap ? [] : subpathShims(codebase, component))]
    : barrelsOf(codebase, component);
  const built = component.kind === "root" ? [] : ngPackageEntries(codebase.snapshot, component.path);
  const entries = [...usual, ...built.filter(({ file }) => !usual.some((entry) => entry.file === file))];
  const symbols = new Map<string, Publication>();
  let complete = true;

  const publish = (file: string, entry: Entry, prefix: string, seen: Set<string>): void => {
    const exported = codebase.exportsOf(file);
    complete &&= exported.complete || entry.wildcard === true;
    for (const name of exported.names) {
      const symbol = codebase.symbolOf(file, name);
      if (!symbol) continue;
      const known = symbols.get(symbol.id);
      if (!known || (known.entry.typesOnly && !entry.typesOnly))
        symbols.set(symbol.id, { name: prefix + name, entry, symbol });
      if (symbol.name === WHOLE_MODULE && !seen.has(symbol.file))
        publish(symbol.file, entry, `${prefix}${name}.`, seen.add(symbol.file));
    }
  };
  for (const entry of entries) publish(entry.file, entry, "", new Set());

  if (!complete || (symbols.size === 0 && (!hasExportsMap || entries.length === 0)))
    return { shape: "open", entries, symbols: new Map() };
  return {
    shape: pkg ? (hasExportsMap ? "exports" : "main") : "barrel",
    entries,
    symbols,
    isPartial: pkg && hasUntracedEntry(codebase, pkg, entries),
  };
}

/** These conditions choose among builds of one source. Others, such as `node` and `browser`, may each have their own. */
const FORMAT = /^(types(@.*)?|import|require|module(-sync)?|default|development|production|(.*[/-])?source)$/;
const platformOf = ({ conditions }: Target): string => conditions.filter((name) => !FORMAT.test(name)).join();

function hasUntracedEntry(codebase: Codebase, pkg: Package, entries: readonly Entry[]): boolean {
  const manifest = joinPath(pkg.path, "package.json");
  const isTraced = ({ path }: Target): boolean => codebase.resolve(manifest, path).kind === "file";
  return Object.entries(exportsMap(pkg.manifest) ?? {}).some(([key, value]) => {
    // Declarations under a wildcard mirror their sources. Those that match none here are another package's.
    const isOwnCode = ({ path }: Target): boolean =>
      isCodeFile(path) && !(key.includes("*") && isDeclarationFile(path));
    const platforms = [...groupBy(targetsOf(value).filter(isOwnCode), platformOf).values()];
    if (platforms.length > 1 && !key.includes("*")) return platforms.some((targets) => !targets.some(isTraced));
    return platforms.length > 0 && !entries.some(({ subpath }) => matchStar(key, subpath) !== undefined);
  });
}

function passesOn(codebase: Codebase, file: string): boolean {
  const module = codebase.moduleOf(file);
  if (!module) return false;
  const passed = module.exports.filter(({ from }) => from !== undefined).length;
  return module.starExports.length > 0 || (passed > 0 && passed * 2 >= module.exports.length);
}

/** An index file that mostly holds code of its own, such as a page or a store, is no statement about the folder. */
function barrelsOf(codebase: Codebase, { path, files, kind }: Component): Entry[] {
  if (kind === "root") return [];
  const isIndex = (file: string): boolean =>
    [path, joinPath(path, "src")].includes(folderOf(file)) &&
    /^(index|public[-_]api)(\.(server|client))?\.\w+$/.test(nameOf(file));
  return files.filter((file) => isIndex(file) && passesOn(codebase, file)).map((file) => ({ file, subpath: "." }));
}

/** Before `exports`, packages published subpaths as small re-exporting files beside their manifest. */
function subpathShims(codebase: Codebase, { path, files }: Component): Entry[] {
  const loose = files.filter((file) => folderOf(file) === path);
  if (!files.some((file) => file.startsWith(`${joinPath(path, "src")}/`))) return [];
  return loose
    .filter((file) => passesOn(codebase, file))
    .map((file) => ({ file, subpath: `./${nameOf(file).replace(/\..*/, "")}` }));
}
