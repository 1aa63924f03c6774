import type { RunControls } from "@x/core";
import type { Feature } from "../model/feature.js";
import type { FeatBalanceReport, Health } from "../model/report.js";
import type { Thresholds } from "../model/thresholds.js";
import { findOutliers } from "./outliers.js";
import { findRedundancy } from "./redundancy.js";
import { summarize } from "./summary.js";

const CRITICAL_SHARE = 0.25;

/** Takes at least one feature, and no id twice. */
export function judge(features: readonly Feature[], thresholds: Thresholds, controls?: RunControls): FeatBalanceReport {
  const outliers = findOutliers(features, thresholds);
  const pairs = findRedundancy(features, thresholds, controls);
  const flagged = new Set(outliers.map(({ feat_id }) => feat_id)).size;
  return {
    summary: summarize(features.map(({ reqs_count }) => reqs_count)),
    outliers,
    redundancy_candidates: pairs,
    overall_health: healthOf(flagged / features.length, pairs.length),
  };
}

function healthOf(flaggedShare: number, pairCount: number): Health {
  if (flaggedShare > CRITICAL_SHARE) return "critical";
  return flaggedShare > 0 || pairCount > 0 ? "skewed" : "healthy";
}
