import type { Change, Snapshot } from "@x/codebase";
import type { Diagnostic, RunControls } from "@x/core";
import type { DiscoveryConfig, DiscoveryOptions, DiscoveryResult } from "@x/improvement-discovery";
import type { Smell } from "./result.js";
import { withUnpacked } from "./unpack.js";

export type SmellCapability = (options: DiscoveryOptions) => Promise<DiscoveryResult>;

export const discoverSmells: SmellCapability = async (options) =>
  (await import("@x/improvement-discovery")).discoverImprovements(options);

export async function introducedSmells(
  change: Change,
  options: DiscoveryConfig & RunControls & { dir?: string; cache?: boolean },
  discover: SmellCapability,
): Promise<{ result: Smell[]; diagnostics: Diagnostic[] }> {
  const { discoverImprovements, findIntroducedSmells } = await import("@x/improvement-discovery");
  // A program's own check is promised a folder. Ours needs none, so an interrupted run leaves no copy of the source.
  const inFolder = (snapshot: Snapshot): Promise<DiscoveryResult> =>
    withUnpacked(snapshot, (dir) => discover({ ...options, dir, cache: false }));
  const isOurs = discover === discoverSmells || discover === discoverImprovements;
  return findIntroducedSmells(change, options, isOurs ? undefined : inFolder);
}
