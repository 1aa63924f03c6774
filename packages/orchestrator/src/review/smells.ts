import type { Change, Repo } from "@x/codebase";
import type { Diagnostic, RunControls } from "@x/core";
import type { DiscoveryConfig } from "@x/improvement-discovery";
import type { Smell } from "./result.js";

interface SmellOptions extends DiscoveryConfig, RunControls {
  dir?: string;
  base?: string;
  head?: string;
  cache?: boolean;
  /** @internal The change from `base` to `head`, which the review has open. */
  change: Change;
  /** @internal */
  repo: Repo;
}

/** Finds the smells that a change introduces. */
export type SmellCapability = (options: SmellOptions) => Promise<{ result: Smell[]; diagnostics: Diagnostic[] }>;

export const introducedSmells: SmellCapability = async ({ repo, change, base: _base, head: _head, ...options }) =>
  (await import("@x/improvement-discovery")).findIntroducedSmells(repo, change, options).finally(repo.save);
