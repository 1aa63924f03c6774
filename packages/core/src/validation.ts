import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { PoiseError } from "./errors.js";

/** The candidate that `word` is most likely a typo for, if any is near. */
export function nearestWord(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined;
  const best = closest(word, candidates);
  return distance(word, best) <= Math.max(2, Math.ceil(word.length / 2)) ? best : undefined;
}

export interface Violation {
  /** Leads to the wrong value, or to the unknown key. */
  path: PropertyKey[];
  problem: string;
  mend: string;
}

/** Words the first of a schema's complaints as a cause and a mend. `prefix` is where the value sits in its file. */
export function describeViolation(schema: z.ZodType, error: z.ZodError, prefix: PropertyKey[] = []): Violation {
  // A misspelt key also shows as a missing one, and the spelling is the real cause.
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  const path = [...prefix, ...(issue?.path ?? [])];
  const place = path.length > 0 ? `"${path.join(".")}"` : "the top level";
  if (issue?.code !== "unrecognized_keys") {
    const detail = issue?.message.replace(/^Invalid (input|option): /, "").replace(/\.$/, "");
    const missing = detail?.endsWith("received undefined");
    return missing
      ? { path, problem: `${place} is missing.`, mend: "Add it." }
      : { path, problem: `Wrong value at ${place}: ${detail}.`, mend: "Correct or remove it." };
  }
  const key = issue.keys[0] ?? "";
  const valid = keysAt(schema, issue.path);
  const nearest = nearestWord(key, valid);
  return {
    path: [...path, key],
    problem: `Unknown key "${key}" at ${place}.`,
    mend: nearest ? `Did you mean "${nearest}"?` : `Use one of: ${valid.join(", ")}.`,
  };
}

/** Checks the options that a library was called with. */
export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const { problem, mend } = describeViolation(schema, parsed.error);
  throw new PoiseError("invalid-option", problem, mend);
}

/** Like `z.array`, but it stops at the first bad item: a complaint for each of millions would exhaust the memory. */
export function arrayOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const untilBadItem = (list: unknown): unknown => {
    const bad = Array.isArray(list) ? list.findIndex((each) => !item.safeParse(each).success) : -1;
    return bad < 0 ? list : (list as unknown[]).slice(0, bad + 1);
  };
  return z.preprocess(untilBadItem, z.array(item));
}

function keysAt(schema: unknown, path: readonly PropertyKey[]): string[] {
  const [step, ...rest] = path;
  if (schema instanceof z.ZodObject) {
    return step === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(step)], rest);
  }
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (schema instanceof z.ZodPipe) return [schema.in, schema.out].flatMap((side) => keysAt(side, path));
  if (schema instanceof z.ZodType && "innerType" in schema.def) return keysAt(schema.def.innerType, path);
  return [];
}
