import { memoize } from "@x/core";
import { joinPath } from "../paths.js";
import { blobId, createSnapshot, type Snapshot } from "./snapshot.js";

/** A snapshot of text in memory, keyed by path. */
export function snapshotOfFiles(files: Readonly<Record<string, string>>): Snapshot {
  const texts = new Map(Object.entries(files).map(([path, text]) => [joinPath(path), text]));
  const bytesOf = (path: string): Buffer => Buffer.from(texts.get(path) ?? "");
  return createSnapshot({
    files: [...texts.keys()],
    contentId: memoize((path) => blobId(bytesOf(path))),
    readBytes: (paths) => paths.map(bytesOf),
  });
}
