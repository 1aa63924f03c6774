import { PoiseError } from "@x/core";
import { readBlobs, readTree } from "./blobs.js";
import { splitAtNul } from "./run.js";

/** One file of a commit, without listing the others. The bytes of a link are its target. */
export function readFileAt(dir: string, commit: string, path: string): { bytes: Buffer; isLink: boolean } | undefined {
  const [entry = ""] = splitAtNul(readTree(dir, commit, [path]));
  const [, mode, id, listed] = /^(\d+) blob (\w+)\t(.*)$/s.exec(entry) ?? [];
  if (!id || listed !== path) return undefined;
  const [bytes] = readBlobs(dir, [id], () => true);
  if (bytes) return { bytes, isLink: mode === "120000" };
  throw new PoiseError("unreadable", `This clone lacks the content of ${path}.`, "Check the clone with `git fsck`.");
}
