import { memoize } from "@x/core";
import type { FactCache } from "../cache/cache.js";
import { digest } from "../cache/pack.js";
import type { BuildPaths } from "../frameworks/build-paths.js";
import type { JsonObject } from "../layout/json.js";
import type { Package } from "../layout/packages.js";
import { folderOf } from "../paths.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Resolution, Resolver } from "./resolver.js";

type ReadJson = (path: string) => JsonObject | undefined;

interface Layout {
  snapshot: Snapshot;
  packages: ReadonlyMap<string, Package>;
  buildPaths: BuildPaths;
  readJson: ReadJson;
  cache: FactCache;
}

interface Stored {
  /** The configs that were read, each with the id of its content. */
  configs: [file: string, id: string][];
  resolutions: Resolution[];
  /** The specifiers of each folder, and the places of their resolutions. */
  folders: [folder: string, specifiers: string[], places: number[]][];
}

/** These are resolved again sooner than the whole table is saved. */
const FEW = 50;

/** Resolving takes longer than all else in a review, and holds until a file comes or goes, or a config changes. */
export function rememberResolutions(
  { snapshot, packages, buildPaths, readJson, cache }: Layout,
  create: (readJson: ReadJson) => Resolver,
): Resolver & { keep(): void } {
  const links = [...snapshot.pointers()].filter(([, { kind }]) => kind === "link");
  const key = `resolutions ${digest(snapshot.files.join("\0") + JSON.stringify([links, [...packages.values()], [...buildPaths.aliases], [...buildPaths.sources]]))}`;
  const idOf = (file: string): string => snapshot.contentId(snapshot.realPath(file)) ?? "";
  const found = cache.get(key) as Stored | undefined;
  const stored = found?.configs.every(([file, id]) => idOf(file) === id) ? found : undefined;
  const configs = new Set(stored?.configs.map(([file]) => file));
  const resolver = create((file) => {
    configs.add(file);
    return readJson(file);
  });

  const known = new Map<string, Map<string, Resolution>>();
  for (const [folder, specifiers, places] of stored?.folders ?? []) {
    const own = new Map<string, Resolution>();
    for (let at = 0; at < places.length; at++)
      own.set(specifiers[at] as string, stored?.resolutions[places[at] as number] as Resolution);
    known.set(folder, own);
  }
  const knownBeside = memoize((file: string) => {
    const folder = folderOf(file);
    return known.get(folder) ?? (known.set(folder, new Map()).get(folder) as Map<string, Resolution>);
  });
  let added = 0;
  return {
    entriesOf: resolver.entriesOf,
    resolve(file, specifier) {
      const own = knownBeside(file);
      let resolution = own.get(specifier);
      if (!resolution) {
        resolution = resolver.resolve(file, specifier);
        own.set(specifier, resolution);
        added++;
      }
      return resolution;
    },
    keep() {
      if (added < FEW) return;
      const resolutions: Resolution[] = [];
      const placeOfText = memoize((text: string) => resolutions.push(JSON.parse(text)) - 1);
      const placeOf = memoize((resolution: Resolution) => placeOfText(JSON.stringify(resolution)));
      const table: Stored = {
        configs: [...configs].map((file) => [file, idOf(file)]),
        folders: [...known].map(([folder, own]) => [
          folder,
          [...own.keys()],
          [...own.values()].map((each) => placeOf(each)),
        ]),
        resolutions,
      };
      cache.set(key, JSON.stringify(table), table);
    },
  };
}
