import { randomUUID } from "node:crypto";
import { copyFileSync, mkdirSync, renameSync, rmSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { appendChecksum, checkedLength, evictOldest, withHandle } from "@x/codebase";
import { memoize } from "@x/core";
import type { Database } from "libsql";

// The file is an SQLite database with a checksum after its last page. It is never changed in place, but copied, added to
// and renamed. So runs that share it need no lock, and damage that SQLite would not notice cannot hide a match.

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS versions (id INTEGER PRIMARY KEY, name TEXT);
  CREATE VIRTUAL TABLE IF NOT EXISTS keys USING fts5(list, content='', detail=none, columnsize=0, tokenize=ascii);`;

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

/** Prepares a query whose answer is one JSON array. */
function listQuery<Item>(database: Database, sql: string): (...values: string[]) => Item[] {
  const statement = database.prepare(sql).raw();
  return (...values) => JSON.parse((statement.get(values) as [string])[0]);
}

/** Nothing for a file that is missing or damaged. */
export async function openIndexFile(file: string): Promise<IndexFile | undefined> {
  try {
    withHandle(file, (handle) => checkedLength(handle, file));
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
        truncateSync(
          draft,
          withHandle(draft, (handle) => checkedLength(handle, file)),
        );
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
      appendChecksum(draft, file);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
    evictOldest(dirname(file));
  } catch {
    // The next run reads the files again.
  }
}
