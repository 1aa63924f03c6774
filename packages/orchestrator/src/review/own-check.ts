import { createHash } from "node:crypto";
import { isAbsolute } from "node:path";
import {
  type Diagnostic,
  describeViolation,
  diagnosticSchema,
  locationSchema,
  maskResult,
  maskText,
  ROW_LABELS,
} from "@x/core";
import { z } from "zod";
import type { CheckInput, Outcome } from "./checks.js";
import type { CheckFinding } from "./result.js";

/** A check that a program adds to a review. */
export interface Check {
  /** The label of its row. */
  name: string;
  /** With `true`, any finding requests changes. */
  blocks?: boolean;
  run(input: CheckInput): CheckReport | Promise<CheckReport>;
}

export interface CheckReport {
  findings: {
    /** Code in it stands between backticks. */
    message: string;
    /** From the reviewed folder, as in `change.files`. */
    file: string;
    /** Default: 1. */
    line?: number;
    endLine?: number;
  }[];
  /** What the check could not read. */
  diagnostics?: Diagnostic[];
}

/** Names that differ only in case or punctuation would pass for each other, and share their ids. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

export const checksSchema = z
  .array(
    z.looseObject({
      name: z.string().max(60).refine(keyOf, "must hold a letter or a digit"),
      blocks: z.boolean().optional(),
      run: z.custom((value) => typeof value === "function", "must be a function"),
    }),
  )
  .refine((checks) => {
    const names = [...Object.values(ROW_LABELS), ...checks.map(({ name }) => name)];
    return new Set(names.map(keyOf)).size === names.length;
  }, "each check needs a name that no other row has");

const reportSchema = z.strictObject({
  findings: z.array(
    z.strictObject({
      ...locationSchema.shape,
      file: z
        .string()
        .min(1)
        .refine((file) => !isAbsolute(file), "must be a path from the reviewed folder"),
      line: locationSchema.shape.line.default(1),
      message: z.string().min(1),
    }),
  ),
  diagnostics: z.array(diagnosticSchema).default([]),
});

export async function runOwnCheck(check: Check, input: CheckInput): Promise<Outcome<CheckFinding[]>> {
  const report = reportSchema.safeParse(await check.run(input));
  if (!report.success) {
    const { problem } = describeViolation(reportSchema, report.error);
    throw new Error(`The check must return { findings: [{ message, file, line? }] }. ${problem}`);
  }
  const { base, head, files } = input.change;
  const { findings, diagnostics } = maskResult(report.data, [base.snapshot, head.snapshot], files);
  // An id holds no line, so that it outlives edits above its place.
  const counts = new Map<string, number>();
  const result = findings.map((finding) => {
    const digest = createHash("sha256").update(finding.message).digest("hex").slice(0, 8);
    const id = `${keyOf(maskText(check.name))}:${finding.file}:${digest}`;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return { id: count > 1 ? `${id}~${count}` : id, ...finding };
  });
  return { result, diagnostics };
}
