import { couplingResultSchema, describeViolations } from "@x/assess-coupling";
import { countOf, rowsNotAssessed } from "@x/core";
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

const { decision, architecture, smells, checks, notices } = reviewResultSchema.shape;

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
    list: z.enum(["findings", "violations", "smells", "features", "checks", "diagnostics"]).default("findings"),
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
    skipped: z.array(z.string()).optional().describe("The rows that were not assessed."),
    failed: z.array(z.string()).optional().describe("The rows that crashed, and why. They may have missed anything."),
    ownChecks: z
      .array(
        z.object({
          name: z.string(),
          blocks: z.boolean(),
          status: architecture.shape.status,
          count: z.int().optional(),
        }),
      )
      .optional()
      .describe("The checks that this server adds. The list `checks` has their findings."),
    findings: z.array(briefFindingSchema).optional(),
    violations: violationsOutput,
    smells: smells.unwrap().shape.result,
    features: z
      .array(z.object({ file: z.string(), features: z.array(z.string()), flag: z.string(), message: z.string() }))
      .optional()
      .describe("The flags that the change adds to the feature lists that poise.yaml names."),
    checks: z.array(checks.unwrap().element.shape.result.unwrap().element.extend({ check: z.string() })).optional(),
    ...pageOutput,
  }),
  async run(input, root, controls) {
    const options = await root.reviewOptions(input);
    const outcome = await review({
      ...options,
      ...controls,
      checks: root.checks,
      coupling: withJudgments(options.coupling, input),
    });
    const gaps = rowsNotAssessed(outcome);
    const failed = gaps.filter((gap) => gap.status === "failed").map(({ label, error }) => `${label}: ${error}`);
    const { status, result } = outcome.architecture;
    const behind = result?.change?.oneSidedEdits.length;
    const [breach] = result?.violations ?? [];
    const skipped = gaps
      .filter((gap) => gap.status !== "failed")
      .map(({ label }) => label.toLowerCase().replace(" ", "-"));
    const assessed = status === "assessed" ? result : undefined;
    const ownFindings = outcome.checks?.filter(({ result }) => result);
    const flags = outcome.features?.result?.flatMap(({ file, introduced }) =>
      introduced.map((flag) => ({ file, ...flag })),
    );
    // A row that did not run has no total, since 0 would read as clean.
    const lists = {
      ...(assessed && { findings: assessed.findings.map(briefFinding) }),
      ...(result?.violations && { violations: briefViolations(result.violations) }),
      ...(outcome.smells?.result && { smells: outcome.smells.result }),
      ...(flags && { features: flags }),
      ...(ownFindings?.length && {
        checks: ownFindings.flatMap(({ name, result = [] }) => result.map((finding) => ({ check: name, ...finding }))),
      }),
      diagnostics: outcome.diagnostics,
    };
    return {
      decision: outcome.decision,
      leftBehind: behind ? `${countOf(behind, "place")} may need the same edit` : undefined,
      rules: result && breach && `${describeViolations(result)}: ${breach.summary}`,
      architecture: {
        status,
        verdict: assessed?.verdict,
        summary: assessed?.summary,
        coverage: result && coverageOf(result),
      },
      change: result && briefChange(result),
      notices: outcome.notices,
      skipped: skipped.length > 0 ? skipped : undefined,
      failed: failed.length > 0 ? failed : undefined,
      ownChecks: outcome.checks?.map((check) => ({ ...check, count: check.result?.length })),
      ...pageOf(lists, input),
    };
  },
});
