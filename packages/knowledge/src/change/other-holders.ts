import { type Change, isCodeFile, type Repo } from "@x/codebase";
import { memoize } from "@x/core";
import { lookupsOf } from "../kinds/all.js";
import { openCodebase, readKnownFiles } from "../store/files.js";
import { findHolders } from "../store/holders.js";

/** For a key of the changed code, the unchanged files that have it too. */
export async function findOtherHolders(
  repo: Repo,
  { head, files }: Change,
): Promise<(key: number) => readonly string[]> {
  const changed = new Set(files);
  const codebase = await openCodebase(repo, head.snapshot, {});
  const claims = [...readKnownFiles(codebase, files.filter(isCodeFile)).values()].flatMap((file) => file.claims);
  const lookups = new Map(claims.flatMap(lookupsOf).map((lookup) => [lookup.key, lookup]));
  const holders = findHolders(codebase, (path) => !changed.has(path));
  return memoize((key) => {
    const lookup = lookups.get(key);
    return lookup ? holders.of(lookup) : [];
  });
}
