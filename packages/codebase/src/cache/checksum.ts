import { appendFileSync, closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { crc32 } from "node:zlib";

// A cache file ends in a checksum of its content and its name. The name holds the version, so it is of no use under another.

const CHECKSUM_LENGTH = 8;

function checksumOf(handle: number, length: number, file: string): string {
  const chunk = Buffer.allocUnsafe(1024 * 1024);
  let sum = crc32(basename(file));
  for (let at = 0; at < length; at += chunk.length)
    sum = crc32(chunk.subarray(0, readSync(handle, chunk, 0, Math.min(chunk.length, length - at), at)), sum);
  return sum.toString(16).padStart(CHECKSUM_LENGTH, "0");
}

export function readBytes(handle: number, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(handle, bytes, 0, length, start));
}

export function withHandle<Result>(file: string, use: (handle: number) => Result): Result {
  const handle = openSync(file, "r");
  try {
    return use(handle);
  } finally {
    closeSync(handle);
  }
}

/** Ends the draft of `file`. */
export function appendChecksum(draft: string, file: string): void {
  appendFileSync(
    draft,
    withHandle(draft, (handle) => checksumOf(handle, fstatSync(handle).size, file)),
  );
}

/** The length of what comes before the checksum. Throws if the file is damaged. */
export function checkedLength(handle: number, file: string): number {
  const length = fstatSync(handle).size - CHECKSUM_LENGTH;
  if (length > 0 && readBytes(handle, length, CHECKSUM_LENGTH).toString() === checksumOf(handle, length, file))
    return length;
  throw new Error(`${file} is damaged.`);
}
