import { createHash, randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  copyFileSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from "node:fs";
import { dirname } from "node:path";
import { evictOldest } from "@x/codebase";
import { memoize } from "@x/core";
import type { Database } from "libsql";

// The file is an SQLite database with a checksum after its last page. It is never changed in place, but copied, added to
// and renamed. So runs that share it need no lock, and damage that SQLite would not notice cannot hide a match.

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS versions (id INTEGER PRIMARY KEY, name TEXT);
  CREATE VIRTUAL TABLE IF NOT EXISTS keys USING fts5(list, content='', detail=none, columnsize=0, tokenize=ascii);`;
const CHECKSUM_LENGTH = 40;

/** The stored keys of file versions. */
export interface IndexFile {
  names: ReadonlySet<string>;
  /** The versions that have a key. */
  find(key: number): string[];
  close(): void;
}

const tokenOf = (key: number): string => (key >>> 0).toString(36);

async function connect(file: string): Promise<Database> {
  const { default: open } = await import("libsql");
  return new open(file);
}

function checksumOf(file: string, length: number): { actual: string; stated: string } {
  const hash = createHash("sha1");
  const chunk = Buffer.allocUnsafe(1024 * 1024);
  const handle = openSync(file, "r");
  try {
    for (let at = 0; at < length; at += chunk.length)
      hash.update(chunk.subarray(0, readSync(handle, chunk, 0, Math.min(chunk.length, length - at), at)));
    return {
      actual: hash.digest("hex"),
      stated: chunk.toString("latin1", 0, readSync(handle, chunk, 0, CHECKSUM_LENGTH, length)),
    };
  } finally {
    closeSync(handle);
  }
}

/** The length of the database in a file that is whole. */
function soundLength(file: string): number | undefined {
  const length = (statSync(file, { throwIfNoEntry: false })?.size ?? 0) - CHECKSUM_LENGTH;
  if (length <= 0) return undefined;
  const { actual, stated } = checksumOf(file, length);
  return actual === stated ? length : undefined;
}

/** Prepares a query whose answer is one JSON array. */
function listQuery<Item>(database: Database, sql: string): (...values: string[]) => Item[] {
  const statement = database.prepare(sql).raw();
  return (...values) => JSON.parse((statement.get(values) as [string])[0]);
}

/** Nothing for a file that is missing or damaged. */
export async function openIndexFile(file: string): Promise<IndexFile | undefined> {
  try {
    if (!soundLength(file)) return undefined;
    const database = await connect(file);
    const names = listQuery<string>(
      database,
      "SELECT json_group_array(name) FROM (SELECT name FROM versions ORDER BY id)",
    )();
    const idsWith = listQuery<number>(database, "SELECT json_group_array(rowid) FROM keys WHERE keys MATCH ?");
    return {
      names: new Set(names),
      find: memoize((key: number) => idsWith(`"${tokenOf(key)}"`).map((id) => names[id - 1] ?? "")),
      close: () => void database.close(),
    };
  } catch {
    // The index is disposable.
    return undefined;
  }
}

/** Never fails: a read-only or full cache folder costs time, never a result. */
export async function addToIndexFile(
  file: string,
  versions: ReadonlyMap<string, Int32Array>,
  startAnew: boolean,
): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    try {
      if (!startAnew) {
        copyFileSync(file, draft);
        truncateSync(draft, soundLength(draft) ?? 0);
      }
      const database = await connect(draft);
      database.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN; ${SCHEMA}`);
      const addVersion = database.prepare("INSERT INTO versions (name) VALUES (?)");
      const addKeys = database.prepare("INSERT INTO keys (rowid, list) VALUES (last_insert_rowid(), ?)");
      for (const [name, keys] of versions) {
        addVersion.run([name]);
        addKeys.run([Array.from(keys, tokenOf).join(" ")]);
      }
      database.exec("COMMIT");
      database.close();
      appendFileSync(draft, checksumOf(draft, statSync(draft).size).actual);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
    evictOldest(dirname(file));
  } catch {
    // The next run reads the files again.
  }
}
