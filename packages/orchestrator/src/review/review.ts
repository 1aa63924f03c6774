import {
  assessCoupling,
  type CouplingConfig,
  type CouplingOptions,
  type CouplingResult,
  couplingResultSchema,
} from "@x/assess-coupling";
import { countOf, isPoiseError, messageOf, parseOptions, type RunControls, resultEnvelopeSchema } from "@x/core";
import { z } from "zod";

export const reviewResultSchema = resultEnvelopeSchema.extend({
  /** `FAILED` where a capability crashed, so that no decision could be made. */
  decision: z.enum(["APPROVED", "TECH-DEBT", "CHANGES-REQUESTED", "FAILED"]),
  architecture: z.object({
    status: z.enum(["assessed", "not assessed", "failed"]),
    result: couplingResultSchema.optional(),
    error: z.string().optional(),
  }),
  /** Ways in which the change bears on its own review. */
  notices: z.array(z.string()),
});
export type ReviewResult = z.infer<typeof reviewResultSchema>;

export interface Capabilities {
  architecture?: (options: CouplingOptions) => Promise<CouplingResult>;
}

export interface ReviewOptions extends RunControls {
  dir?: string;
  base?: string;
  head?: string;
  cache?: boolean;
  /** What the `assess-coupling` section of poise.yaml holds. */
  coupling?: CouplingConfig;
  /** The config's path within `dir`, so that the review can tell when the change edits it. */
  configFile?: string;
  /** Default: all that Poise has. A row without its capability is not assessed. */
  capabilities?: Capabilities;
}

const given = z.unknown().optional();
const optionsSchema = z.strictObject({
  dir: given,
  base: given,
  head: given,
  cache: given,
  coupling: given,
  configFile: z.string().optional(),
  capabilities: given,
  signal: given,
  onProgress: given,
});

const DECISIONS = {
  critical: "CHANGES-REQUESTED",
  significant: "TECH-DEBT",
  tolerable: "TECH-DEBT",
  balanced: "APPROVED",
} as const;

/** Reviews a change. Bad input throws; a capability that crashes gives a `failed` row. */
export async function review(options: ReviewOptions = {}): Promise<ReviewResult> {
  parseOptions(optionsSchema, options);
  const { capabilities = { architecture: assessCoupling }, coupling, configFile = "poise.yaml", ...target } = options;
  const empty: Pick<ReviewResult, "notices" | "diagnostics"> = { notices: [], diagnostics: [] };
  if (!capabilities.architecture)
    return { schemaVersion: 1, decision: "APPROVED", architecture: { status: "not assessed" }, ...empty };
  try {
    const result = await capabilities.architecture({ ...coupling, ...target, scope: "diff", output: undefined });
    return {
      schemaVersion: 1,
      decision: DECISIONS[result.verdict],
      architecture: { status: "assessed", result },
      notices: noticesOf(result, configFile),
      diagnostics: result.diagnostics,
    };
  } catch (error) {
    if (isPoiseError(error) || options.signal?.aborted) throw error;
    return {
      schemaVersion: 1,
      decision: "FAILED",
      architecture: { status: "failed", error: messageOf(error) },
      ...empty,
    };
  }
}

function noticesOf({ change, accepted }: CouplingResult, configFile: string): string[] {
  const settings =
    change?.files.filter(
      (file) =>
        file === configFile ||
        /^\.pair\/adoption\/(product\/subdomain|tech\/(boundedcontext|risk-matrix))|(^|\/)CODEOWNERS$/.test(file),
    ) ?? [];
  return [
    ...settings.map((file) => `This change edits \`${file.replaceAll("`", "'")}\`, which steers this review.`),
    ...(accepted.length > 0
      ? [
          `${countOf(accepted.length, "finding")} of this change ${accepted.length === 1 ? "is" : "are"} accepted, and left out of the decision.`,
        ]
      : []),
  ];
}
