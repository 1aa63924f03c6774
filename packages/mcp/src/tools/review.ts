import { couplingResultSchema, describeViolations } from "@x/assess-coupling";
import { countOf } from "@x/core";
import { review, reviewResultSchema } from "@x/orchestrator";
import { z } from "zod";
import { pageInput, pageOf, pageOutput } from "../paging.js";
import { defineTool } from "../tool.js";
import {
  briefChange,
  briefFinding,
  briefFindingSchema,
  briefViolations,
  changeOutput,
  coverageOf,
  judgmentInput,
  refInput,
  violationsOutput,
  withJudgments,
} from "./coupling.js";

const { decision, architecture, smells, notices } = reviewResultSchema.shape;

export const reviewTool = defineTool({
  name: "review",
  title: "Review a change",
  description:
    "What did this change leave behind, and does it add harmful coupling? By default it compares the work " +
    'tree with the default branch; base "HEAD" reviews only what is not committed. Call it before you finish a change.',
  input: z.strictObject({
    ...refInput,
    ...judgmentInput,
    smells: z.boolean().optional().describe("Also list the smells that the change introduces. They never block."),
    list: z.enum(["findings", "violations", "smells", "features", "diagnostics"]).default("findings"),
    ...pageInput,
  }),
  output: z.object({
    decision,
    leftBehind: z
      .string()
      .optional()
      .describe("Set where `change.oneSidedEdits` names places to look at, whatever the decision."),
    rules: z
      .string()
      .optional()
      .describe("Set where the change breaks a rule. The list `violations` has the breaches."),
    architecture: z.object({
      status: architecture.shape.status,
      verdict: couplingResultSchema.shape.verdict.optional(),
      summary: z.string().optional(),
      coverage: z.string().optional(),
    }),
    change: changeOutput,
    notices,
    skipped: z.array(z.string()).optional().describe("Optional rows that were not assessed."),
    findings: z.array(briefFindingSchema).optional(),
    violations: violationsOutput,
    smells: smells.unwrap().shape.result,
    features: z
      .array(z.object({ file: z.string(), features: z.array(z.string()), flag: z.string(), message: z.string() }))
      .optional()
      .describe("The flags that the change adds to the feature lists that poise.yaml names."),
    ...pageOutput,
  }),
  async run(input, root, controls) {
    const options = await root.reviewOptions(input);
    const outcome = await review({
      ...options,
      ...root.target,
      ...controls,
      coupling: withJudgments(options.coupling, input),
    });
    const crashed = [outcome.architecture, outcome.smells, outcome.features].find((row) => row?.status === "failed");
    if (crashed) throw new Error(crashed.error);
    const { status, result } = outcome.architecture;
    const behind = result?.change?.oneSidedEdits.length;
    const [breach] = result?.violations ?? [];
    const skipped = (["smells", "features"] as const).filter((row) => outcome[row]?.status === "not assessed");
    const flags = outcome.features?.result?.flatMap(({ file, introduced }) =>
      introduced.map((flag) => ({ file, ...flag })),
    );
    // A row that did not run has no total, since 0 would read as clean.
    const lists = {
      ...(result && { findings: result.findings.map(briefFinding), violations: briefViolations(result.violations) }),
      ...(outcome.smells?.result && { smells: outcome.smells.result }),
      ...(flags && { features: flags }),
      diagnostics: outcome.diagnostics,
    };
    return {
      decision: outcome.decision,
      leftBehind: behind ? `${countOf(behind, "place")} may need the same edit` : undefined,
      rules: result && breach && `${describeViolations(result)}: ${breach.summary}`,
      architecture: {
        status,
        verdict: result?.verdict,
        summary: result?.summary,
        coverage: result && coverageOf(result),
      },
      change: result && briefChange(result),
      notices: outcome.notices,
      skipped: skipped.length > 0 ? skipped : undefined,
      ...pageOf(lists, input),
    };
  },
});
