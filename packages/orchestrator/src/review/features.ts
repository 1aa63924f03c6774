import type { Change, Snapshot } from "@x/codebase";
import type { Diagnostic } from "@x/core";
import type { FeatBalanceDetails, FeatBalanceOptions, Side } from "@x/feat-balance";
import type { DistributionChange } from "./result.js";

export interface FeatureSettings extends Pick<FeatBalanceOptions, "thresholds" | "needs"> {
  /** The distribution files, within `dir`. */
  files: readonly string[];
}

export type FeatureCapability = (options: FeatBalanceOptions) => Promise<FeatBalanceDetails>;

export async function featureChanges(
  { base, head }: Change,
  { files, ...settings }: FeatureSettings,
  balance: FeatureCapability,
): Promise<{ result: DistributionChange[]; diagnostics: Diagnostic[] }> {
  const { changedDistributions } = await import("@x/feat-balance");
  const sides = { base: sideOf(base.snapshot), head: sideOf(head.snapshot) };
  return changedDistributions(files, sides, (input) => balance({ ...settings, ...input }));
}

function sideOf(snapshot: Snapshot): Side {
  return {
    read: (file) => [...snapshot.readAll([snapshot.realPath(file)]).values()][0],
    idOf: (file) => snapshot.contentId(snapshot.realPath(file)),
  };
}
