import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

// A pack is a checksum line, a line with the keys and sizes, and the entries' bytes. Only what a run uses is decoded.

const MAX_CACHE_BYTES = 1024 * 1024 * 1024;
const OWN_FILE = /^[\w-]+\.[0-9a-f]{20}\.facts(\.[\w-]+)?$/;

export function digest(content: string | Buffer): string {
  return createHash("sha1").update(content).digest("hex");
}

/** With the name, which holds the version, a pack is of no use under another. */
const checksumOf = (file: string, body: Buffer): string => `${digest(body)} ${basename(file)}`;

/** Empty for a file that is missing or damaged. */
export function readPack(file: string): Map<string, Buffer> {
  const entries = new Map<string, Buffer>();
  try {
    const content = readFileSync(file);
    const checksumEnd = content.indexOf("\n");
    if (content.toString("latin1", 0, checksumEnd) !== checksumOf(file, content.subarray(checksumEnd + 1)))
      return entries;
    let offset = content.indexOf("\n", checksumEnd + 1) + 1;
    const index: { keys: string[]; sizes: number[] } = JSON.parse(content.toString("utf8", checksumEnd, offset));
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
export function writePack(file: string, entries: readonly (readonly [string, Buffer])[]): void {
  const index = { keys: entries.map(([key]) => key), sizes: entries.map(([, bytes]) => bytes.length) };
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...entries.map(([, bytes]) => bytes)]);
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, `${checksumOf(file, body)}\n`);
    writeFileSync(draft, body, { flag: "a" });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  evictOldest(dirname(file));
}

function evictOldest(folder: string): void {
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
