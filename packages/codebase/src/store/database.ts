import { existsSync, truncateSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type Connection from "libsql";
import { loadPackage } from "../load-package.js";

/** Bytes by key, in an SQLite file. No call fails: trouble with the file costs time, never a result. */
export interface Database {
  read(key: string): Buffer | undefined;
  /** The reads in between share one lock, which is far quicker. Other runs cannot write meanwhile, so keep it short. */
  beginReads(): void;
  endReads(): void;
  /** Writes all of them or none, and tells which. */
  write(entries: ReadonlyMap<string, Uint8Array | string>): boolean;
  close(): void;
}

// No write-ahead log: it maps a file into memory, and damage to that would end the process.
const SET_UP = `
  PRAGMA busy_timeout = 3000;
  PRAGMA page_size = 16384;
  PRAGMA synchronous = OFF;
  CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB)`;
const CHECKSUM_BYTES = 4;
/** What is wrong lies outside the file, which may be sound. */
const NO_DAMAGE = /locked|busy|full|I\/O|unable to open/i;

/** SQLite notices damage to its own structure, but not to a value. */
const checksumOf = (key: string, value: Uint8Array): number => crc32(value, crc32(key));

function seal(key: string, value: Uint8Array | string): Buffer {
  const length = Buffer.byteLength(value);
  const sealed = Buffer.allocUnsafe(length + CHECKSUM_BYTES);
  if (typeof value === "string") sealed.write(value);
  else sealed.set(value);
  sealed.writeUInt32LE(checksumOf(key, sealed.subarray(0, length)), length);
  return sealed;
}

function unseal(key: string, sealed: unknown): Buffer | undefined {
  if (!Buffer.isBuffer(sealed) || sealed.length < CHECKSUM_BYTES) return undefined;
  const value = sealed.subarray(0, -CHECKSUM_BYTES);
  return sealed.readUInt32LE(value.length) === checksumOf(key, value) ? value : undefined;
}

function connect(open: typeof Connection, file: string): Database {
  // It holds the repo's literals. SQLite would let everyone read it, and gives its journal the same mode.
  if (!existsSync(file)) writeFileSync(file, "", { mode: 0o600, flag: "a" });
  const connection = new open(file);
  connection.exec(SET_UP);
  const select = connection.prepare("SELECT CAST(value AS BLOB) FROM entries WHERE key = ?").raw();
  const insert = connection.prepare("INSERT OR REPLACE INTO entries VALUES (?, ?)");
  return {
    read: (key) => unseal(key, (select.get([key]) as unknown[] | undefined)?.[0]),
    beginReads: () => void connection.exec("BEGIN"),
    endReads: () => void (connection.inTransaction && connection.exec("COMMIT")),
    write: connection.transaction((entries: Parameters<Database["write"]>[0]) => {
      for (const [key, value] of entries) insert.run([key, seal(key, value)]);
      return true;
    }).immediate,
    close: () => void connection.close(),
  };
}

/** Nothing on a platform for which libsql has no binary, such as Windows on Arm. */
export function openDatabase(file: string): Database | undefined {
  let open: typeof Connection;
  try {
    open = loadPackage("libsql");
  } catch {
    return undefined;
  }
  let database: Database | undefined;
  /** A damaged file is emptied once. After that, and after other trouble, the run goes on without it. */
  let state: "sound" | "emptied" | "given up" = "sound";
  const close = (): void => {
    database?.close();
    database = undefined;
  };
  const attempt = <Result>(use: (database: Database) => Result): Result | undefined => {
    if (state === "given up") return undefined;
    try {
      database ??= connect(open, file);
      return use(database);
    } catch (error) {
      close();
      // In place, since Windows cannot delete a file that another run has open.
      state = state === "sound" && !NO_DAMAGE.test(String(error)) && empty(file) ? "emptied" : "given up";
      return attempt(use);
    }
  };
  return {
    read: (key) => attempt(({ read }) => read(key)),
    beginReads: () => attempt(({ beginReads }) => beginReads()),
    endReads: () => attempt(({ endReads }) => endReads()),
    write: (entries) => attempt(({ write }) => write(entries)) ?? false,
    close() {
      close();
      state = "sound";
    },
  };
}

function empty(file: string): boolean {
  try {
    truncateSync(file);
    return true;
  } catch {
    return false;
  }
}
