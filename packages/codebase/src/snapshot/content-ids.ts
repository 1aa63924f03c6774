import type { Stats } from "node:fs";
import type { FactCache } from "../cache/cache.js";
import { blobId } from "./snapshot.js";

/** What changes when a file is written. No program can set `ctimeMs`. */
export type Stamp = Pick<Stats, "size" | "mtimeMs" | "ctimeMs" | "ino">;

export const stampOf = ({ size, mtimeMs, ctimeMs, ino }: Stats): Stamp => ({ size, mtimeMs, ctimeMs, ino });

interface ContentIds {
  idOf(path: string): string | undefined;
  /** Reads the file, and corrects its id if it has been written since. */
  read(path: string): Buffer | Error;
}

/** Some file systems keep times to two seconds, so a younger file could be written again under the same stamp. */
const SETTLED_MS = 2500;

/** The ids of files on disk. With a `cache`, a file whose stamp is unchanged is not read. */
export function createContentIds(
  stamps: ReadonlyMap<string, Stamp>,
  readBytes: (path: string) => Buffer | Error,
  cache: FactCache | undefined,
  listedAt: number,
): ContentIds {
  const ids = new Map<string, string | undefined>();
  const hash = (bytes: Buffer | Error): string | undefined => (bytes instanceof Error ? undefined : blobId(bytes));
  const lookUp = (path: string): string | undefined => {
    const stamp = stamps.get(path);
    if (!cache || !stamp || Math.max(stamp.mtimeMs, stamp.ctimeMs) > listedAt - SETTLED_MS)
      return hash(readBytes(path));
    const key = `${stamp.size} ${stamp.mtimeMs} ${stamp.ctimeMs} ${stamp.ino} ${path}`;
    const known = cache.get(key);
    if (typeof known === "string") return known;
    const id = hash(readBytes(path));
    if (id) cache.set(key, JSON.stringify(id));
    return id;
  };
  return {
    idOf(path) {
      if (!ids.has(path)) ids.set(path, lookUp(path));
      return ids.get(path);
    },
    read(path) {
      const bytes = readBytes(path);
      if (ids.has(path)) ids.set(path, hash(bytes));
      return bytes;
    },
  };
}
