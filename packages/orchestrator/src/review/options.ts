import { readChangeConfig } from "../config/change.js";
import type { Config } from "../config/load.js";
import { type ConfigSource, openConfig } from "../config/open.js";
import { checkConfiguredBase } from "./base.js";
import { type Gate, type ReviewConfig, reviewConfigSchema } from "./config.js";
import type { FeatureSettings } from "./features.js";
import { ALL_CAPABILITIES, type ReviewOptions } from "./review.js";

export interface ReviewFlags extends ConfigSource {
  /** From a flag or a pull request. It wins over `review.base`. */
  base?: string;
  /** The base where `review.base` names none either. */
  defaultBranch?: string;
  skip?: string[];
  smells?: boolean;
  failOn?: Gate;
}

const reviewIn = (config: Config): ReviewConfig => config.section("review", reviewConfigSchema);

/** What poise.yaml and the flags say about a review. A skill is loaded only where its row is wanted. */
export async function readReviewOptions(dir: string, flags: ReviewFlags): Promise<ReviewOptions> {
  const { head, defaultBranch } = flags;
  const own = openConfig(dir, flags);
  const configured = reviewIn(own).base;
  const base = flags.base ?? configured ?? defaultBranch;
  if (flags.base === undefined && configured) checkConfiguredBase(dir, own, { base: configured, head, defaultBranch });

  const { config, coupling, skip, failOn, files, notices } = readChangeConfig(dir, own, { ...flags, base }, reviewIn);
  const { smells, features } = reviewIn(config);
  const skipped = new Set([...(flags.skip ?? []), ...skip]);
  return {
    dir,
    base,
    head,
    failOn: flags.failOn ? [flags.failOn] : failOn,
    coupling,
    smells: (flags.smells ?? smells) ? await smellSettings(config) : undefined,
    features: features?.length ? await featureSettings(config, features) : undefined,
    origin: { files, notices },
    capabilities: Object.fromEntries(Object.entries(ALL_CAPABILITIES).filter(([row]) => !skipped.has(row))),
  };
}

async function smellSettings(config: Config): Promise<ReviewOptions["smells"]> {
  const { discoveryConfigSchema } = await import("@x/improvement-discovery");
  return config.section("improvement-discovery", discoveryConfigSchema);
}

async function featureSettings(config: Config, files: string[]): Promise<FeatureSettings> {
  const { featBalanceConfigSchema } = await import("@x/feat-balance");
  const { thresholds, needs } = config.section("feat-balance", featBalanceConfigSchema);
  return { files, thresholds, needs };
}
