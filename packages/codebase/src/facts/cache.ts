import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { memoize } from "@x/core";
import envPaths from "env-paths";
import type { Collector } from "../syntax/collector.js";

type Producer = Pick<Collector, "id" | "source">;

/** Per-file facts by content. Share one between the two sides of a change. */
export interface FactCache {
  get(collector: Producer, key: string): unknown;
  set(collector: Producer, key: string, facts: unknown): void;
  /** Never fails: the cache is disposable. */
  save(): void;
}

interface Pack {
  file?: string;
  entries: Map<string, unknown>;
  used: Set<string>;
  grown: boolean;
}

const MAX_CACHE_BYTES = 512 * 1024 * 1024;
/** Enough of what a run did not use to switch between branches without parsing again. */
const SPARE_ENTRIES = 2000;
const OWN_FILE = /^[\w-]+\.[0-9a-f]{20}\.facts(\.[\w-]+)?$/;

/**
 * Keeps facts on disk for the repo at `dir`, or only in memory without one. There is one pack per repo and collector,
 * because opening thousands of small files costs about as much as parsing.
 */
export function openFactCache(dir?: string): FactCache {
  const folder = process.env.POISE_CACHE_DIR || envPaths("poise", { suffix: "" }).cache;
  const packs = new Map<Producer, Pack>();
  const packOf = (collector: Producer): Pack => {
    let pack = packs.get(collector);
    if (!pack) {
      const version = dir === undefined ? undefined : versionOf(collector.source);
      const file =
        version && join(folder, `${collector.id}.${digest(version + resolve(dir ?? "")).slice(0, 20)}.facts`);
      pack = { file, entries: new Map(file ? readPack(file) : []), used: new Set(), grown: false };
      packs.set(collector, pack);
    }
    return pack;
  };
  return {
    get(collector, key) {
      const pack = packOf(collector);
      pack.used.add(key);
      return pack.entries.get(key);
    },
    set(collector, key, facts) {
      const pack = packOf(collector);
      pack.entries.set(key, facts);
      pack.grown = true;
    },
    save() {
      const grown = [...packs.values()].filter((pack) => pack.file && pack.grown);
      if (grown.length === 0) return;
      try {
        mkdirSync(folder, { recursive: true });
        for (const pack of grown) writePack(pack);
        evictOldest(folder);
      } catch {
        // A read-only or full cache folder costs time, never a result.
      }
    },
  };
}

function digest(content: string | Buffer): string {
  return createHash("sha1").update(content).digest("hex");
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

function readPack(file: string): [string, unknown][] {
  try {
    const content = readFileSync(file);
    const split = content.indexOf("\n");
    const body = content.subarray(split + 1);
    return content.toString("latin1", 0, split) === digest(body) ? JSON.parse(body.toString()) : [];
  } catch {
    return [];
  }
}

function writePack(pack: Pack): void {
  if (!pack.file) return;
  const entries = [...pack.entries];
  const spare = entries.filter(([key]) => !pack.used.has(key)).slice(-SPARE_ENTRIES);
  const body = JSON.stringify([...spare, ...entries.filter(([key]) => pack.used.has(key))]);
  const draft = `${pack.file}.${randomUUID()}`;
  writeFileSync(draft, `${digest(body)}\n${body}`);
  renameSync(draft, pack.file);
  pack.grown = false;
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
