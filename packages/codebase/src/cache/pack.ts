import { createHash, randomUUID } from "node:crypto";
import { appendFileSync, closeSync, mkdirSync, openSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { appendChecksum, checkedLength, readBytes } from "./checksum.js";

// A pack is the entries' bytes, their keys and sizes, the size of that list, and a checksum. Only what a run uses is read.

export interface PackEntry {
  pack: Pack;
  start: number;
  length: number;
}

export interface Pack {
  entries: Map<string, PackEntry>;
  read(entry: PackEntry): Buffer;
  close(): void;
}

interface Index {
  keys: readonly string[];
  sizes: number[];
}

const MAX_CACHE_BYTES = 1024 * 1024 * 1024;
/** A pack is written through one buffer, since every few megabytes of new ones set off a full garbage collection. */
const CHUNK_BYTES = 1024 * 1024;
const SIZE_DIGITS = 10;
const OWN_FILE = /^[\w-]+\.[0-9a-f]{20}\.(facts|index)(\.[\w-]+)?$/;

export function digest(content: string | Buffer): string {
  return createHash("sha1").update(content).digest("hex");
}

/** For the pack of a run that failed before it could close it. */
const abandoned = new FinalizationRegistry(closeSync);

/** Empty for a file that is missing or damaged. It stays open, so a parallel run that replaces it changes nothing here. */
export function openPack(file: string | undefined): Pack {
  let handle: number | undefined;
  const pack: Pack = {
    entries: new Map(),
    read({ start, length }) {
      if (handle === undefined) throw new Error("The cache was read after it was saved.");
      return readBytes(handle, start, length);
    },
    close() {
      if (handle !== undefined && abandoned.unregister(pack)) closeSync(handle);
      handle = undefined;
    },
  };
  if (!file) return pack;
  try {
    handle = openSync(file, "r");
    abandoned.register(pack, handle, pack);
    const end = checkedLength(handle, file) - SIZE_DIGITS;
    const size = Number(readBytes(handle, end, SIZE_DIGITS).toString());
    const { keys, sizes }: Index = JSON.parse(readBytes(handle, end - size, size).toString());
    let start = 0;
    keys.forEach((key, position) => {
      const length = sizes[position] ?? 0;
      pack.entries.set(key, { pack, start, length });
      start += length;
    });
  } catch {
    // The cache is disposable.
    pack.close();
  }
  return pack;
}

/**
 * Replaces `file` in one step, so that a parallel run sees the old pack or the new one. `release` closes the old one
 * first, as Windows demands.
 */
export function writePack(
  file: string,
  keys: readonly string[],
  entryOf: (key: string) => Buffer | string,
  release: () => void,
): void {
  const draft = `${file}.${randomUUID()}`;
  const append = (part: Buffer | string): void => appendFileSync(draft, part);
  const index: Index = { keys, sizes: [] };
  mkdirSync(dirname(file), { recursive: true });
  try {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let filled = 0;
    for (const key of keys) {
      const entry = entryOf(key);
      const size = Buffer.byteLength(entry);
      index.sizes.push(size);
      if (filled + size > CHUNK_BYTES) {
        append(chunk.subarray(0, filled));
        filled = 0;
      }
      if (size > CHUNK_BYTES) append(entry);
      else filled += typeof entry === "string" ? chunk.write(entry, filled) : entry.copy(chunk, filled);
    }
    append(chunk.subarray(0, filled));
    const list = JSON.stringify(index);
    append(list + String(Buffer.byteLength(list)).padStart(SIZE_DIGITS, "0"));
    appendChecksum(draft, file);
    release();
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  evictOldest(dirname(file));
}

export function evictOldest(folder: string): void {
  const newestFirst = readdirSync(folder)
    .filter((name) => OWN_FILE.test(name))
    .map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let total = 0;
  for (const { path, stats } of newestFirst) {
    total += stats.size;
    if (total > MAX_CACHE_BYTES) rmSync(path, { force: true });
  }
}
