import { PoiseError } from "@x/core";
import { Option } from "commander";

export const REPORT_FORMATS = ["html", "sarif"] as const;
export const REVIEW_FORMATS = [...REPORT_FORMATS, "gitlab"] as const;
export type ReportFormat = (typeof REVIEW_FORMATS)[number];

function oneOf(formats: readonly string[]): string {
  return formats.join(", ").replace(/, (\w+)$/, " or $1");
}

export function outOption(formats: readonly string[] = REPORT_FORMATS): Option {
  return new Option("--out <file>", `with --format ${oneOf(formats)}: write this file instead of printing`);
}

/** The report that the flags ask for, if any. Call it before the work, so that a typo costs no time. */
export function reportRequestOf(
  { format, out }: { format: string; out?: string },
  formats: readonly ReportFormat[] = REPORT_FORMATS,
): { format: ReportFormat; out?: string } | undefined {
  const reportFormat = formats.find((name) => name === format);
  if (reportFormat) return { format: reportFormat, out };
  if (out === undefined) return undefined;
  throw new PoiseError(
    "invalid-option",
    `--out goes with --format ${oneOf(formats)}.`,
    "Redirect other formats with >.",
  );
}
