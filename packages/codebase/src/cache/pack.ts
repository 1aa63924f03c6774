import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

// A pack is the entries' bytes, a line with their keys and sizes, and a checksum line. Only what a run uses is decoded.

export type Pack = Map<string, Buffer>;

interface Index {
  keys: readonly string[];
  sizes: number[];
}

const MAX_CACHE_BYTES = 1024 * 1024 * 1024;
/** A pack is written through one buffer, since every few megabytes of new ones set off a full garbage collection. */
const CHUNK_BYTES = 1024 * 1024;
const OWN_FILE = /^[\w-]+\.[0-9a-f]{20}\.(facts|index)(\.[\w-]+)?$/;

export function digest(content: string | Buffer): string {
  return createHash("sha1").update(content).digest("hex");
}

/** With the name, which holds the version, a pack is of no use under another. */
const checksumOf = (file: string, bodyDigest: string): string => `${bodyDigest} ${basename(file)}`;

/** Empty for a file that is missing or damaged. */
export function readPack(file: string): Pack {
  const entries = new Map<string, Buffer>();
  try {
    const content = readFileSync(file);
    const body = content.subarray(0, content.lastIndexOf("\n"));
    if (content.toString("latin1", body.length + 1) !== checksumOf(file, digest(body))) return entries;
    const index: Index = JSON.parse(body.toString("utf8", body.lastIndexOf("\n")));
    let offset = 0;
    index.keys.forEach((key, position) => {
      const start = offset;
      offset += index.sizes[position] ?? 0;
      entries.set(key, content.subarray(start, offset));
    });
  } catch {
    // The cache is disposable.
  }
  return entries;
}

/** Replaces `file` in one step, so that a parallel run sees the old pack or the new one. */
export function writePack(file: string, keys: readonly string[], entryOf: (key: string) => Buffer | string): void {
  const draft = `${file}.${randomUUID()}`;
  const hash = createHash("sha1");
  const append = (part: Buffer | string): void => {
    hash.update(part);
    writeFileSync(draft, part, { flag: "a" });
  };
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
    append(`\n${JSON.stringify(index)}`);
    writeFileSync(draft, `\n${checksumOf(file, hash.digest("hex"))}`, { flag: "a" });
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
