import type { Summary } from "../model/report.js";
import { roundHalfEven } from "./rounding.js";

/** Takes at least one count. */
export function summarize(counts: readonly number[]): Summary {
  const sorted = counts.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? Number.NaN;
  const last = sorted.length - 1;
  const total = sorted.reduce((sum, count) => sum + count, 0);
  return {
    feat_count: sorted.length,
    total_reqs: total,
    mean_reqs_per_feat: roundHalfEven(total / sorted.length, 1),
    median: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2,
    min: at(0),
    max: at(last),
    stdev: roundHalfEven(sampleStdev(sorted, total), 1),
  };
}

/** The variance is kept as an exact fraction, so that no rounding error reaches the printed digit. */
function sampleStdev(counts: readonly number[], total: number): number {
  if (counts.length < 2) return 0;
  const size = BigInt(counts.length);
  const squares = counts.reduce((sum, count) => sum + BigInt(count) ** 2n, 0n);
  const numerator = size * squares - BigInt(total) ** 2n;
  const denominator = size * (size - 1n);
  const root = Math.sqrt(Number(numerator) / Number(denominator));
  // On a true value such as 1.65, an error in the last bit would decide the rounding.
  const twentieths = Math.round(root * 20);
  return BigInt(twentieths) ** 2n * denominator === 400n * numerator ? twentieths / 20 : root;
}
