import { memoize, PoiseError, type RunControls } from "@x/core";
import type { Feature } from "../model/feature.js";
import type { RedundancyCandidate } from "../model/report.js";
import type { Thresholds } from "../model/thresholds.js";
import { compareCodePoints, tokensOf } from "../model/words.js";
import { overlapOf } from "./overlap-index.js";
import { type Searchable, searchPairs } from "./pair-search.js";
import { roundHalfEven } from "./rounding.js";

/** Equal titles pair up quadratically. Nobody reads this many, and a few times more would exhaust the memory. */
const MOST_PAIRS = 1_000_000;

interface Ranked extends Searchable {
  readonly id: string;
  /** The place of `id` in code point order. */
  readonly rank: number;
}

export function findRedundancy(
  features: readonly Feature[],
  thresholds: Thresholds,
  controls?: RunControls,
): RedundancyCandidate[] {
  const ranked = features
    .toSorted((a, b) => compareCodePoints(a.feat_id, b.feat_id))
    .map(({ feat_id, title, reqs_count }, rank) => ({ id: feat_id, rank, count: reqs_count, tokens: tokensOf(title) }));
  // A pair as one number is small and sorts without a callback.
  const pairs: number[] = [];
  for (const [a, b] of searchPairs<Ranked>(ranked, thresholds, controls)) {
    if (pairs.push(Math.min(a.rank, b.rank) * ranked.length + Math.max(a.rank, b.rank)) <= MOST_PAIRS) continue;
    throw new PoiseError(
      "limit-exceeded",
      `More than ${MOST_PAIRS} pairs of features look redundant, such as "${a.id}" and "${b.id}".`,
      "Raise redundancy_title_overlap_min, lower redundancy_count_tolerance, or give the features distinct titles.",
    );
  }
  // Where very many pairs qualify, most give the same reason, and one copy of it will do.
  const shareText = memoize((text: string) => text);
  return Array.from(Float64Array.from(pairs).sort(), (pair): RedundancyCandidate => {
    const a = ranked[Math.floor(pair / ranked.length)] as Ranked;
    const b = ranked[pair % ranked.length] as Ranked;
    return { feats: [a.id, b.id], reason: shareText(reasonFor(a, b)) };
  });
}

function reasonFor(a: Ranked, b: Ranked): string {
  const shared = [...a.tokens].filter((token) => b.tokens.has(token));
  const percent = roundHalfEven(overlapOf(shared.length, a.tokens.size, b.tokens.size) * 100, 0);
  const name = mergedName(a.tokens, b.tokens);
  return `Same title-token overlap (${percent}%), symmetric counts (${a.count} vs ${b.count}). Consider ${name}.`;
}

function mergedName(a: ReadonlySet<string>, b: ReadonlySet<string>): string {
  const words = new Set<string>();
  for (const token of a) {
    const opposite = token === "import" ? "export" : token === "export" ? "import" : undefined;
    if (b.has(token)) words.add(token);
    else if (opposite && b.has(opposite) && !a.has(opposite)) words.add("exchange");
  }
  // "Read" and "Write" have nothing in common to be named after.
  return (words.size > 0 ? [...words] : [...a, ...b]).join("_");
}
