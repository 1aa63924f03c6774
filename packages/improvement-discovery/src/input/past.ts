import { type FactCache, type History, readAdditions, readHistory, type Snapshot, type Tip } from "@x/codebase";
import type { RunControls } from "@x/core";
import { readClaims } from "../history/claims.js";
import { HISTORY_LENGTH } from "../history/commits.js";
import { type CostlyFiles, NO_COSTLY_FILES } from "../project/project.js";

interface Source {
  dir: string;
  snapshot: Snapshot;
  tip?: Tip;
  cache: FactCache;
}

/** The last answer of its kind again, where it was to the same question. An edit changes none of the history. */
async function kept<Answer>(
  cache: FactCache,
  kind: string,
  given: unknown,
  compute: () => Promise<Answer>,
): Promise<Answer> {
  const question = JSON.stringify(given);
  const last = cache.get(`past ${kind}`) as { question: string; answer: Answer } | undefined;
  if (last?.question === question) return last.answer;
  const answer = await compute();
  if (answer !== undefined) cache.set(`past ${kind}`, JSON.stringify({ question, answer }));
  return answer;
}

export async function readPast({ dir, tip, cache }: Source, { signal }: RunControls): Promise<History | undefined> {
  return tip && kept(cache, "commits", tip, () => readHistory(dir, tip, { limit: HISTORY_LENGTH, signal }));
}

export async function readCostlyFiles(
  { dir, snapshot, tip, cache }: Source,
  files: readonly string[],
  since: number,
  { signal }: RunControls,
): Promise<CostlyFiles> {
  if (!tip || files.length === 0) return NO_COSTLY_FILES;
  const sorted = files.toSorted();
  const [additions, claims] = await Promise.all([
    kept(cache, "additions", [tip, sorted], () => readAdditions(dir, tip, sorted, { since, signal })),
    kept(cache, "claims", [sorted, sorted.map(snapshot.contentId)], () => readClaims(snapshot, sorted, { signal })),
  ]);
  signal?.throwIfAborted();
  return { additions, claims };
}
