import { requireCommit } from "../git/refs.js";
import { readGit, splitAtNul } from "../git/run.js";
import { createSnapshot, MAX_FILE_BYTES, type Snapshot, tooLarge } from "./snapshot.js";

const LINK = "120000";
const SUBMODULE = "160000";

/** `dir` as it is at `ref`, read from git's objects. Nothing is checked out. */
export function snapshotOfRef(dir: string, ref: string): Snapshot {
  const blobs = new Map<string, string>();
  const linkBlobs = new Map<string, string>();
  for (const entry of splitAtNul(readGit(dir, ["ls-tree", "-r", "-z", requireCommit(dir, ref)]))) {
    const tab = entry.indexOf("\t");
    const list = entry.startsWith(LINK) ? linkBlobs : blobs;
    if (!entry.startsWith(SUBMODULE)) list.set(entry.slice(tab + 1), entry.slice(entry.lastIndexOf(" ", tab) + 1, tab));
  }
  const targets = linkBlobs.size > 0 ? readBlobs(dir, [...linkBlobs.values()]) : [];
  return createSnapshot({
    files: [...blobs.keys()],
    links: new Map([...linkBlobs.keys()].map((path, index) => [path, String(targets[index])])),
    contentId: (path) => blobs.get(path),
    readBytes: (paths) =>
      readBlobs(
        dir,
        paths.map((path) => blobs.get(path) ?? ""),
      ),
  });
}

function readBlobs(dir: string, ids: readonly string[]): (Buffer | Error)[] {
  const output = readGit(dir, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
  let offset = 0;
  return ids.map(() => {
    const headerEnd = output.indexOf("\n", offset);
    const [, type, size] = output.toString("latin1", offset, headerEnd).split(" ");
    offset = headerEnd + 1;
    if (type !== "blob") return new Error("this clone lacks its content");
    const bytes = output.subarray(offset, offset + Number(size));
    offset += bytes.length + 1;
    return bytes.length > MAX_FILE_BYTES ? tooLarge() : bytes;
  });
}
