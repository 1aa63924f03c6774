import { createHash, randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { memoize } from "@x/core";
import envPaths from "env-paths";
import { loadPackage } from "../load-package.js";

const MOST_BYTES = 1024 * 1024 * 1024;
const OWN_FILE = /^[\w-]+\.[0-9a-f]{20}\.(store|facts|index)([.-][\w-]+)?$/;

export function digest(content: string | Uint8Array): string {
  return createHash("sha1").update(content).digest("hex").slice(0, 20);
}

/** Hashing the code that makes the facts leaves no version number for anyone to forget. */
export const versionOf: (source: string) => string = memoize((source) => {
  try {
    return digest(readFileSync(new URL(source)));
  } catch {
    // Code that cannot be read may have changed.
    return randomUUID();
  }
});

/** The file for a repo's store, in a folder that only its owner can open. Nothing where there can be none. */
export function storeFileOf(root: string): string | undefined {
  const folder = process.env.POISE_CACHE_DIR || envPaths("poise", { suffix: "" }).cache;
  try {
    const parser = pathToFileURL(loadPackage.resolve("oxc-parser/package.json")).href;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return join(folder, `repo.${digest(versionOf(import.meta.url) + versionOf(parser) + resolve(root))}.store`);
  } catch {
    return undefined;
  }
}

/** Deletes the oldest stores beyond the limit, and closes the rest to other users. */
export function tidyFolder(folder: string): void {
  try {
    const newestFirst = readdirSync(folder)
      .filter((name) => OWN_FILE.test(name))
      .map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }))
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let total = 0;
    for (const { path, stats } of newestFirst) {
      total += stats.size;
      if (total > MOST_BYTES) rmSync(path, { force: true });
      else if (stats.mode & 0o077) chmodSync(path, 0o600);
    }
  } catch {
    // Another run is at work in it, or it is read-only.
  }
}
