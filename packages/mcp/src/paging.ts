import { createHash } from "node:crypto";
import { type Diagnostic, diagnosticSchema, firstOf, PoiseError } from "@x/core";
import { z } from "zod";

/** About 5,000 tokens. Clients cut or refuse answers of several times that. */
const PAGE_CHARACTERS = 20_000;
const WARNINGS_SHOWN = 3;

export const pageInput = {
  limit: z.int().min(1).max(100).default(10).describe("The most items on a page."),
  cursor: z.string().optional().describe("The nextCursor of the page before, with the other arguments unchanged."),
};

export const pageOutput = {
  totals: z.record(z.string(), z.int()).describe("How many items each list has."),
  nextCursor: z.string().optional().describe("Present while the list has more."),
  warnings: z.array(z.string()).optional().describe("Reasons why the answer may be incomplete."),
  diagnostics: z.array(diagnosticSchema).optional(),
};

type Lists = Record<string, readonly unknown[] | undefined> & { diagnostics: readonly Diagnostic[] };

interface PageFields {
  totals: Record<string, number>;
  nextCursor?: string;
  warnings?: string[];
}

/** One page of the list that was asked for, and the size of every list. */
export function pageOf<All extends Lists>(
  lists: All,
  { list, limit, cursor }: { list: keyof All & string; limit: number; cursor?: string },
): Partial<All> & PageFields {
  const items: readonly unknown[] = lists[list] ?? [];
  const texts = items.map((item) => JSON.stringify(item));
  // Each call analyses the code anew. If the list has changed meanwhile, going on would skip or repeat items.
  const version = createHash("sha256").update(texts.join()).digest("hex").slice(0, 8);
  const start = cursor === undefined ? 0 : startOf(cursor, version, items.length);
  let end = start;
  for (let size = 0; end < Math.min(items.length, start + limit); end++) {
    size += texts[end]?.length ?? 0;
    if (size > PAGE_CHARACTERS && end > start) break;
  }
  return {
    ...({ [list]: lists[list] && items.slice(start, end) } as unknown as Partial<All>),
    totals: Object.fromEntries(Object.entries(lists).flatMap(([name, all]) => (all ? [[name, all.length]] : []))),
    nextCursor: end < items.length ? `${end}.${version}` : undefined,
    warnings: warningsOf(lists.diagnostics),
  };
}

function startOf(cursor: string, version: string, total: number): number {
  const [, start, cursorVersion] = /^(\d+)\.(\w+)$/.exec(cursor) ?? [];
  if (cursorVersion === version && Number(start) < total) return Number(start);
  throw new PoiseError(
    "invalid-option",
    "This cursor does not fit the list: the code or the arguments have changed since it was given.",
    "Call again without a cursor.",
  );
}

function warningsOf(diagnostics: readonly Diagnostic[]): string[] | undefined {
  const warnings = diagnostics.filter(({ level }) => level === "warning");
  const lines = warnings.map(({ file, message }) => (file ? `${file}: ${message}` : message));
  return lines.length > 0 ? firstOf(lines, WARNINGS_SHOWN) : undefined;
}
