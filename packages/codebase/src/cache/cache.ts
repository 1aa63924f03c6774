import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { memoize } from "@x/core";
import envPaths from "env-paths";
import { digest, openPack, type Pack, type PackEntry, writePack } from "./pack.js";

/** What is known of files by their content. Share one between the two sides of a change. */
export interface FactCache {
  get(key: string): unknown;
  /** Tells whether there is such an entry, and keeps it for later runs without reading it. */
  keep(key: string): boolean;
  /**
   * Returns the value as a later `get` will, so that fresh and cached results cannot differ. Never change it.
   * Pass `parsed` only if it came from JSON itself.
   */
  set(key: string, json: string, parsed?: unknown): unknown;
  /** For an entry that grows during the run: `value` is called when the cache is saved. */
  setLater(key: string, value: () => unknown): void;
  /** Ends the run. Never fails: the cache is disposable. */
  save(): void;
}

export interface CachePlace {
  /** The repo. */
  dir: string;
  /** The check's name, fit for a file name. */
  name: string;
  /** The `import.meta.url` of each bundle that holds its collectors. Cached facts are dropped when one changes. */
  source: string | readonly string[];
}

/** Enough of what a run did not use to switch between branches without parsing again. */
const SPARE_BYTES = 12 * 1024 * 1024;
/** Past this, new entries are not held as text too, but turned into text again when they are saved. */
const MOST_HELD_BYTES = 16 * 1024 * 1024;
/** While the recent entries are less than this share of the rest, only they are written. */
const RECENT_SHARE = 0.25;

/**
 * Keeps facts on disk, or only in memory without a `place`. There is one pack per repo and check, because opening
 * thousands of small files costs about as much as parsing. A second one holds what recent runs have added.
 */
export function openFactCache(place?: CachePlace): FactCache {
  const [file, recentFile] = ["", "-recent"].map(
    (ending) => place && cacheFileOf({ ...place, name: place.name + ending }, "facts"),
  );
  const [main, recent] = [file, recentFile].map(openPack) as [Pack, Pack];
  const storedLength = lengthOf(main);
  let recentLength = lengthOf(recent);
  const stored: Map<string, PackEntry | Buffer> = main.entries;
  for (const [key, entry] of recent.entries) stored.set(key, entry);
  const bytesOf = (key: string): Buffer | undefined => {
    const entry = stored.get(key);
    return entry && "pack" in entry ? entry.pack.read(entry) : entry;
  };
  const release = (): void => {
    for (const pack of [main, recent]) pack.close();
  };
  const recentKeys = new Set(recent.entries.keys());
  /** What this run needs, with its value once that is read. */
  const used = new Map<string, unknown>();
  const deferred = new Map<string, () => unknown>();
  let addedLength = 0;
  const set = (key: string, json: string, value: unknown = JSON.parse(json)): unknown => {
    used.set(key, value);
    recentKeys.add(key);
    addedLength += json.length;
    recentLength += json.length - (recent.entries.get(key)?.length ?? 0);
    if (file && addedLength < MOST_HELD_BYTES) stored.set(key, Buffer.from(json));
    else stored.delete(key);
    return value;
  };
  const spareKeys = (): string[] => {
    let length = 0;
    const unused = [...stored].filter(([key]) => !used.has(key));
    const first = unused.findLastIndex(([, bytes]) => {
      length += bytes.length;
      return length > SPARE_BYTES;
    });
    return unused.slice(first + 1).map(([key]) => key);
  };
  return {
    get(key) {
      const known = used.get(key);
      const bytes = known === undefined && bytesOf(key);
      if (!bytes) return known;
      const value: unknown = JSON.parse(bytes.toString());
      used.set(key, value);
      return value;
    },
    keep(key) {
      if (!used.has(key) && stored.has(key)) used.set(key, undefined);
      return used.has(key);
    },
    set,
    setLater: (key, value) => void deferred.set(key, value),
    save() {
      for (const [key, value] of deferred) set(key, JSON.stringify(value()));
      deferred.clear();
      const entryOf = (key: string): Buffer | string => bytesOf(key) ?? JSON.stringify(used.get(key));
      try {
        if (!file || !recentFile || addedLength === 0) return;
        addedLength = 0;
        if (recentLength < storedLength * RECENT_SHARE) return writePack(recentFile, [...recentKeys], entryOf, release);
        rmSync(recentFile, { force: true });
        writePack(file, [...spareKeys(), ...used.keys()], entryOf, release);
      } catch {
        // A read-only or full cache folder costs time, never a result.
      } finally {
        release();
      }
    },
  };
}

function lengthOf({ entries }: Pack): number {
  let length = 0;
  for (const entry of entries.values()) length += entry.length;
  return length;
}

export function cacheFileOf({ dir, name, source }: CachePlace, ending: "facts" | "index"): string | undefined {
  const folder = process.env.POISE_CACHE_DIR || envPaths("poise", { suffix: "" }).cache;
  const versions = [source].flat().map(versionOf);
  if (versions.includes(undefined)) return undefined;
  return join(folder, `${name}.${digest(versions + resolve(dir)).slice(0, 20)}.${ending}`);
}

/** Hashing the code that makes the facts leaves no version number for anyone to forget. */
const versionOf = memoize((source: string): string | undefined => {
  try {
    const parser = createRequire(import.meta.url).resolve("oxc-parser/package.json");
    return [new URL(source), new URL(import.meta.url), parser].map((file) => digest(readFileSync(file))).join();
  } catch {
    return undefined;
  }
});
