import { couplingConfigSchema, couplingResultSchema } from "@x/assess-coupling";
import { review, reviewConfigSchema, reviewResultSchema } from "@x/orchestrator";
import { z } from "zod";
import { pageInput, pageOf, pageOutput } from "../paging.js";
import { defineTool } from "../tool.js";
import {
  briefChange,
  briefFinding,
  briefFindingSchema,
  changeOutput,
  coverageOf,
  judgmentInput,
  refInput,
  withJudgments,
} from "./coupling.js";

const { decision, architecture, notices } = reviewResultSchema.shape;

export const reviewTool = defineTool({
  name: "review",
  title: "Review a change",
  description:
    "Does this change add harmful coupling, where, and what should be done about it? By default it compares the work " +
    'tree with the default branch; base "HEAD" reviews only what is not committed. Call it before you finish a change.',
  input: z.strictObject({
    ...refInput,
    ...judgmentInput,
    list: z.enum(["findings", "diagnostics"]).default("findings"),
    ...pageInput,
  }),
  output: z.object({
    decision,
    architecture: z.object({
      status: architecture.shape.status,
      verdict: couplingResultSchema.shape.verdict.optional(),
      summary: z.string().optional(),
      coverage: z.string().optional(),
    }),
    change: changeOutput,
    notices,
    findings: z.array(briefFindingSchema).optional(),
    ...pageOutput,
  }),
  async run(input, root, controls) {
    const config = root.config();
    const { base, skip } = config.section("review", reviewConfigSchema);
    const outcome = await review({
      ...root.target,
      ...controls,
      base: input.base ?? base,
      head: input.head,
      coupling: withJudgments(config.section("assess-coupling", couplingConfigSchema), input),
      capabilities: skip?.includes("architecture") ? {} : undefined,
    });
    const { status, result, error } = outcome.architecture;
    if (outcome.decision === "FAILED") throw new Error(error);
    return {
      decision: outcome.decision,
      architecture: {
        status,
        verdict: result?.verdict,
        summary: result?.summary,
        coverage: result && coverageOf(result),
      },
      change: result && briefChange(result),
      notices: outcome.notices,
      ...pageOf({ findings: result?.findings.map(briefFinding) ?? [], diagnostics: outcome.diagnostics }, input),
    };
  },
});
