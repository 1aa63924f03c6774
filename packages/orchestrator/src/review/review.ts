import { assessCoupling, type CouplingConfig, type CouplingOptions, type CouplingResult } from "@x/assess-coupling";
import { openRepo } from "@x/codebase";
import { type Diagnostic, isPoiseError, maskText, messageOf, once, parseOptions, type RunControls } from "@x/core";
import type { DiscoveryConfig } from "@x/improvement-discovery";
import { z } from "zod";
import { GATES } from "./config.js";
import { type FeatureCapability, type FeatureSettings, featureChanges } from "./features.js";
import { noticesOf, type SettingsOrigin } from "./notices.js";
import { blockingEdits, isTooLargeForGate, type ReviewResult } from "./result.js";
import { introducedSmells, type SmellCapability } from "./smells.js";

export { type ReviewResult, reviewResultSchema } from "./result.js";

export interface Capabilities {
  architecture?: (options: CouplingOptions) => Promise<CouplingResult>;
  smells?: SmellCapability;
  features?: FeatureCapability;
}

export interface ReviewOptions extends RunControls {
  dir?: string;
  base?: string;
  head?: string;
  cache?: boolean;
  /** With `left-behind`, a high-confidence warning of that row requests changes. */
  failOn?: "left-behind"[];
  /** What the `assess-coupling` section of poise.yaml holds. */
  coupling?: CouplingConfig;
  /** Adds the smells row. What the `improvement-discovery` section of poise.yaml holds, or `{}`. */
  smells?: DiscoveryConfig;
  /** Adds a row where the change edits one of these files. */
  features?: FeatureSettings;
  /** The config's path within `dir`, so that the review can tell when the change edits it. */
  configFile?: string;
  /** @internal Takes the place of `configFile`. */
  origin?: SettingsOrigin;
  /** Default: all that Poise has. A row without its capability is not assessed. */
  capabilities?: Capabilities;
}

export const ALL_CAPABILITIES: Required<Capabilities> = {
  architecture: assessCoupling,
  smells: introducedSmells,
  features: async (options) => (await import("@x/feat-balance")).featBalanceDetails(options),
};

const given = z.unknown().optional();
const check = z.custom((value) => typeof value === "function", "must be a function").optional();
const optionsSchema = z.strictObject({
  dir: given,
  base: given,
  head: given,
  cache: given,
  failOn: z.array(z.enum(GATES)).optional(),
  coupling: given,
  smells: z.looseObject({}).optional(),
  features: z.strictObject({ files: z.array(z.string()), thresholds: given, needs: given }).optional(),
  configFile: z.string().optional(),
  origin: given,
  capabilities: z.strictObject({ architecture: check, smells: check, features: check }).optional(),
  signal: given,
  onProgress: given,
});

const DECISIONS = {
  critical: "CHANGES-REQUESTED",
  significant: "TECH-DEBT",
  tolerable: "TECH-DEBT",
  balanced: "APPROVED",
} as const;

interface Row<Result> {
  status: ReviewResult["architecture"]["status"];
  result?: Result;
  error?: string;
}

/** Reviews a change. Bad input throws; a capability that crashes gives a `failed` row, and the decision `FAILED`. */
export async function review(options: ReviewOptions = {}): Promise<ReviewResult> {
  parseOptions(optionsSchema, options);
  const {
    capabilities = ALL_CAPABILITIES,
    failOn,
    coupling,
    smells,
    features,
    configFile = "poise.yaml",
    origin = { files: [configFile], notices: [] },
    ...target
  } = options;
  const diagnostics: Diagnostic[] = [];
  const assess = async <Capability, Result>(
    capability: Capability | undefined,
    use: (capability: Capability) => Promise<{ result: Result; diagnostics: Diagnostic[] }>,
  ): Promise<Row<Result>> => {
    if (!capability) return { status: "not assessed" };
    try {
      const outcome = await use(capability);
      if (!outcome?.result) throw new Error("The check gave no result.");
      diagnostics.push(...outcome.diagnostics);
      return { status: "assessed", result: outcome.result };
    } catch (error) {
      if (isPoiseError(error) || options.signal?.aborted) throw error;
      return { status: "failed", error: maskText(messageOf(error)) };
    }
  };
  const { dir = ".", cache } = target;
  const repo = openRepo(dir, { cache, folderOnly: coupling?.folderOnly });
  const wholeChange = once(() => repo.change(target));
  // From a folder inside the repo, the architecture row reads more than the other rows.
  const folder = once(() => (repo.place().folder === "." ? repo : openRepo(dir, { cache, folderOnly: true })));
  const change = once(() => (folder() === repo ? wholeChange() : folder().change(target)));
  let changedInRepo: string[] | undefined;

  const architecture = await assess(capabilities.architecture, async (assessChange) => {
    changedInRepo = wholeChange().files;
    const result = await assessChange({
      ...coupling,
      ...target,
      scope: "diff",
      output: undefined,
      repo,
      change: wholeChange(),
    });
    return { result, diagnostics: result.diagnostics };
  });
  const smellRow =
    smells &&
    (await assess(capabilities.smells, (findSmells) =>
      findSmells({ ...smells, ...target, repo: folder(), change: change() }),
    ));
  const featureRow =
    features && (await assess(capabilities.features, (balance) => featureChanges(change(), features, balance)));

  const isBlocked =
    blockingEdits({ failOn, architecture }).length > 0 ||
    isTooLargeForGate({ failOn, architecture }) ||
    architecture.result?.violations?.some(({ forbidden }) => forbidden);
  const hasFailed = [architecture, smellRow, featureRow].some((row) => row?.status === "failed");
  const verdict = isBlocked ? "critical" : architecture.result?.verdict;
  return {
    schemaVersion: 1,
    decision: hasFailed ? "FAILED" : DECISIONS[verdict ?? "balanced"],
    ...(failOn?.length && { failOn }),
    architecture,
    ...(smellRow && { smells: smellRow }),
    ...(featureRow && featureRow.result?.length !== 0 && { features: featureRow }),
    notices: noticesOf(architecture.result, origin, changedInRepo),
    // Two skills that read the same file complain of it alike.
    diagnostics: [...new Map(diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()],
  };
}
