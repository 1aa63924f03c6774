import { evidenceSchema } from "@x/core";
import { z } from "zod";

export const categorySchema = z.enum(["A", "B", "C", "D", "E", "F", "G"]);
export type Category = z.infer<typeof categorySchema>;

export const scoreSchema = z.object({
  impact: z.int(),
  risk: z.int(),
  priority: z.int(),
  band: z.enum(["must-fix", "should-fix", "nice-to-have", "defer"]),
  /** What each estimate was made from. */
  inputs: z.object({ impact: z.array(z.string()), risk: z.array(z.string()) }),
});
export type Score = z.infer<typeof scoreSchema>;

/** Prose fields are plain text in which code stands between backticks. */
export const findingSchema = z.object({
  id: z.string(),
  detector: z.string(),
  category: categorySchema,
  kind: z.enum(["mechanical", "candidate", "judgment"]),
  /** Only `open` findings are scored and can feed a step. */
  status: z.enum(["open", "question", "demoted"]),
  /** Why it is demoted. */
  reason: z.string().optional(),
  confirmed: z.literal(true).optional(),
  /** fallow reports it too. */
  corroborated: z.literal(true).optional(),
  file: z.string(),
  line: z.int().optional(),
  symbol: z.string().optional(),
  usage: z.enum(["none", "own-file", "tests"]).optional(),
  message: z.string(),
  proposal: z.string(),
  measure: z.object({ value: z.number(), unit: z.string() }),
  evidence: z.array(evidenceSchema),
  ...scoreSchema.partial().shape,
});
export type Finding = z.infer<typeof findingSchema>;
