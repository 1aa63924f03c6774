import { type CachePlace, cacheFileOf } from "@x/codebase";
import { addToIndexFile, openIndexFile } from "./index-file.js";
import { KeyTable } from "./key-table.js";

/**
 * Which versions of files have which keys. A version is named by its content, so one index serves every branch and
 * commit, and an edit adds one entry.
 */
export interface KeyIndex {
  has(version: string): boolean;
  add(version: string, keys: readonly number[]): void;
  /** The versions that have a key. */
  find(key: number): string[];
  /** Saves what was added. */
  close(): Promise<void>;
}

/** Once this many times the versions in use are stored, the index is begun again. */
const MOST_GROWTH = 3;
const SPARE_VERSIONS = 20_000;

/** Only in memory without a `place`. */
export async function openKeyIndex(place?: CachePlace): Promise<KeyIndex> {
  const file = place && cacheFileOf(place, "index");
  const stored = file ? await openIndexFile(file) : undefined;
  const added = new Map<string, Int32Array>();
  const table = new KeyTable<string>();
  const used = new Set<string>();
  const has = (version: string): boolean => {
    used.add(version);
    return added.has(version) || stored?.names.has(version) === true;
  };
  return {
    has,
    add(version, keys) {
      if (has(version)) return;
      added.set(version, Int32Array.from(keys));
      table.add(version, keys);
    },
    find: (key) => (stored?.find(key) ?? []).concat(table.find(key)),
    async close() {
      stored?.close();
      const isOvergrown = (stored?.names.size ?? 0) > MOST_GROWTH * used.size + SPARE_VERSIONS;
      if (file && added.size > 0) await addToIndexFile(file, added, !stored || isOvergrown);
    },
  };
}
