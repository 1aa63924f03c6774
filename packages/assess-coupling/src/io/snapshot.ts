import { type FactCache, type Snapshot, snapshotOfFiles, snapshotOfRef, snapshotOfWorkTree } from "@x/codebase";
import type { CouplingOptions } from "../options.js";

/** What an audit with these options reads. */
export function auditedSnapshot(
  { dir = ".", files, head }: Pick<CouplingOptions, "dir" | "files" | "head">,
  cache?: FactCache,
): Snapshot {
  if (files) return snapshotOfFiles(files);
  return head ? snapshotOfRef(dir, head) : snapshotOfWorkTree(dir, cache);
}
