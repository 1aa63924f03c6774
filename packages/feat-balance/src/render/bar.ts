import type { Thresholds } from "../model/thresholds.js";

const CELLS_TO_MAX = 24;
const CELLS_PAST_MAX = 12;

/** `███│█████·······│`, with a mark after the min and one after the max. A cell is one requirement where that fits. */
export function barOf(count: number, { min_reqs_per_feat: min, max_reqs_per_feat: max }: Thresholds): string {
  const reqsPerCell = Math.max(1, Math.ceil(max / CELLS_TO_MAX));
  const stretch = (from: number, to: number): string => {
    const cells = Math.ceil((to - from) / reqsPerCell);
    // Rounded down, so that a bar touches a mark only when the count does.
    const filled = count >= to ? cells : Math.floor(Math.max(0, count - from) / reqsPerCell);
    return "█".repeat(filled).padEnd(cells, "·");
  };
  const excess = Math.ceil(Math.max(0, count - max) / reqsPerCell);
  const past = excess > CELLS_PAST_MAX ? `${"█".repeat(CELLS_PAST_MAX - 1)}»` : "█".repeat(excess);
  return `${stretch(0, min)}│${stretch(min, max)}│${past}`;
}
