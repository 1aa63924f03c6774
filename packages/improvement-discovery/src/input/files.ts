import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { describeViolation, messageOf, PoiseError } from "@x/core";
import type { z } from "zod";

/** `what` names the file for the user, such as "the issues file". */
export function readText(file: string, what: string): string {
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(file));
  } catch (error) {
    throw new PoiseError(
      "unreadable",
      `Cannot read ${what} ${file} (${messageOf(error).split(",")[0]}).`,
      "Check the path.",
    );
  }
  if (text.includes("\0"))
    throw new PoiseError("invalid-input", `${file} is not UTF-8 text.`, `Save ${what} as UTF-8.`);
  return text;
}

export function parseJson(text: string, source: string, mend: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PoiseError("invalid-input", `${source} is not JSON (${messageOf(error)}).`, mend);
  }
}

export function checkShape<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  source: string,
  mend: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new PoiseError("invalid-input", `${source}: ${describeViolation(schema, parsed.error).problem}`, mend);
}
