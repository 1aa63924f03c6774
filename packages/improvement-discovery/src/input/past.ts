import { type Codebase, type Repo, readAdditions, type Tip } from "@x/codebase";
import type { RunControls } from "@x/core";
import { readClaims } from "../history/claims.js";
import { type CostlyFiles, NO_COSTLY_FILES } from "../project/project.js";

export async function readCostlyFiles(
  { repo: { dir, store }, tip }: { repo: Repo; tip?: Tip },
  codebase: Codebase,
  files: readonly string[],
  since: number,
  { signal }: RunControls,
): Promise<CostlyFiles> {
  if (!tip || files.length === 0) return NO_COSTLY_FILES;
  const sorted = files.toSorted();
  // An edit changes none of the history.
  const reading = store.remember("additions", [tip, sorted], () => readAdditions(dir, tip, sorted, { since, signal }));
  const claims = readClaims(codebase, sorted);
  const additions = await reading;
  signal?.throwIfAborted();
  return { additions, claims };
}
