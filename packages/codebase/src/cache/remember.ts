import type { Diagnostic } from "@x/core";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { FactCache } from "./cache.js";
import { digest } from "./pack.js";

export interface Question {
  /** The cache keeps the last answer of each kind. */
  kind: string;
  snapshots: readonly Snapshot[];
  /** Everything else that the answer depends on, as plain JSON. */
  given: unknown;
}

/** A larger result costs more to copy than it is likely to save. */
const MOST_FINDINGS = 20_000;

/**
 * The last result again while nothing has changed, as when a finding is explained or a report is printed in another
 * format. Otherwise it computes the result and saves the cache. `compute` calls `doNotKeep` once it has looked beyond
 * the question.
 */
export async function remember<Result extends { findings: readonly unknown[]; diagnostics: readonly Diagnostic[] }>(
  cache: FactCache,
  { kind, snapshots, given }: Question,
  compute: (doNotKeep: () => void) => Promise<Result>,
): Promise<Result> {
  const states = snapshots.map((snapshot) => snapshot.state());
  const question = states.includes(undefined) ? undefined : digest(JSON.stringify([states, given]));
  const known = question && cache.get(`question ${kind}`) === question && cache.get(`answer ${kind}`);
  if (known) {
    cache.save();
    return known as Result;
  }

  let isLasting = true;
  const result = await compute(() => {
    isLasting = false;
  });
  if (result.findings.length > MOST_FINDINGS) {
    cache.save();
    return result;
  }
  const answer = JSON.stringify(result);
  // Permissions, and what a partial clone holds, can change while the files do not.
  const isKept = question && isLasting && !result.diagnostics.some(({ code }) => code.startsWith("unreadable-"));
  if (isKept) cache.set(`question ${kind}`, JSON.stringify(question));
  // Either way, the caller gets what it would read back from saved JSON.
  const plain = isKept ? cache.set(`answer ${kind}`, answer) : JSON.parse(answer);
  cache.save();
  return plain as Result;
}
