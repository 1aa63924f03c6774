import { countOf } from "@x/core";
import { missingBlobs } from "../git/blobs.js";
import { readGit, splitAtNul } from "../git/run.js";
import { type GitEntry, storeOfEntries } from "./git-ref.js";
import type { FileStore } from "./snapshot.js";

/** Adds the files that a sparse checkout leaves out, as the index has them. They are not deleted, and never fetched. */
export function withFilesLeftOut(onDisk: FileStore, dir: string, leftOut: ReadonlySet<string>): FileStore {
  const entries = splitAtNul(readGit(dir, ["ls-files", "-z", "--stage"])).flatMap((line): GitEntry[] => {
    const [mode = "", id = ""] = line.split(" ", 2);
    const path = line.slice(line.indexOf("\t") + 1);
    return leftOut.has(path) ? [{ path, mode, id }] : [];
  });
  const inIndex = storeOfEntries(dir, entries, () => false);
  const missing = missingBlobs(
    dir,
    inIndex.files.flatMap((path) => inIndex.contentId(path) ?? []),
  );
  const isMissing = (path: string): boolean => missing.has(inIndex.contentId(path) ?? "");
  const diagnostics = [...(onDisk.diagnostics ?? [])];
  if (missing.size > 0) {
    const count = countOf(inIndex.files.filter(isMissing).length, "file");
    const message = `This partial clone lacks ${count} outside its sparse checkout, so findings may be missed. Run \`git sparse-checkout disable\`.`;
    diagnostics.push({ level: "warning", code: "partial-clone", message });
  }
  return {
    files: [...onDisk.files, ...inIndex.files],
    links: new Map([...(onDisk.links ?? []), ...(inIndex.links ?? [])]),
    diagnostics,
    contentId: (path) => (leftOut.has(path) ? inIndex : onDisk).contentId(path),
    readBytes(paths) {
      const stored = inIndex.readBytes(paths.filter((path) => leftOut.has(path))).values();
      const present = onDisk.readBytes(paths.filter((path) => !leftOut.has(path))).values();
      return paths.map((path) => (leftOut.has(path) ? stored : present).next().value ?? new Error("it is missing"));
    },
  };
}
