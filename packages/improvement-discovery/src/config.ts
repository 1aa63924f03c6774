import { acceptanceSchema } from "@x/core";
import { z } from "zod";
import { thresholdsSchema } from "./thresholds.js";

const text = z.string().trim().min(1);
const texts = (meaning: string) => z.array(text).default([]).describe(meaning);
const scale = z.int().min(1).max(5);

const answerSchema = z.strictObject({
  id: text.describe("The open decision's id, as the roadmap prints it."),
  decision: z
    .enum(["re-target", "accept", "supersede", "schedule", "close", "defer"])
    .describe("For a missed metric: re-target, accept or supersede. For an issue: schedule, close or defer."),
  reason: text.describe("Why."),
});
export type Answer = z.output<typeof answerSchema>;

/** The `improvement-discovery` section of poise.yaml. */
export const discoveryConfigSchema = z.strictObject({
  package: text.optional().describe("The folder or package name to plan for. By default, the whole repo."),
  architecture: text.optional().describe("The architecture document, if not docs/architecture/architecture.md."),
  ignore: texts("Globs of files to report nothing about. What they import still counts as used."),
  include: texts("Globs of folders that hold product code although their names suggest tests, docs or examples."),
  entries: texts("Globs of files that something outside the import graph loads."),
  layers: texts("Folders or globs, the outermost layer first. A layer may import only those after it."),
  platformTypes: texts("Packages or type names that belong at the boundary, beside peer dependencies."),
  thresholds: thresholdsSchema.prefault({}).describe("The least value at which each signal is raised."),
  hypothesis: z
    .strictObject({
      text: text.describe("The structural problem that the phase should dissolve."),
      concept: text.optional().describe("The first-principles heading that it traces to."),
      files: texts("The files or folders where it should show."),
    })
    .optional()
    .describe("Your cause hypothesis. By default, the architecture document's leading candidate."),
  accept: z.array(acceptanceSchema).default([]).describe("Findings that stay as they are."),
  confirm: texts("Ids of candidates and questions that a person has confirmed."),
  scores: z
    .array(
      z.strictObject({
        id: text.describe("A finding's id, or issue:NUMBER."),
        impact: scale.optional().describe("1 to 5."),
        risk: scale.optional().describe("1 to 5."),
      }),
    )
    .default([])
    .describe("Your own impact and risk, in place of the estimates."),
  requires: z
    .array(
      z.strictObject({
        id: text.describe("A finding's id, or issue:NUMBER."),
        module: text.describe("The dependency, as an import names it."),
        name: text.describe("The type or value that it must export."),
        members: texts("Members that the export must have."),
      }),
    )
    .default([])
    .describe("Exports that a step relies on. They are probed before the step is promised."),
  decisions: z.array(answerSchema).default([]).describe("Answers to the roadmap's open decisions."),
});
export type DiscoveryConfig = z.input<typeof discoveryConfigSchema>;
export type Settings = z.output<typeof discoveryConfigSchema>;
