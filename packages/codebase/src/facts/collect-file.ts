import type { Diagnostic } from "@x/core";
import type { ModuleFacts } from "../module/facts.js";
import type { Collector } from "../syntax/collector.js";
import type { Language } from "../syntax/language.js";
import { parse } from "../syntax/parse.js";
import { isBinary, isMinified, isTooDeep } from "../syntax/screening.js";
import { runCollectors } from "../syntax/walk.js";

export interface FileJob {
  text: string;
  language: Language;
  collectors: readonly Collector[];
}

/** One file's facts by collector id, or why it has none. Bulky facts lie apart. */
export interface FileRecord {
  facts?: Record<string, unknown>;
  skipped?: Pick<Diagnostic, "level" | "code"> & { reason: string };
}

/** JSON, which crosses threads cheaply and holds on to no source text: the record, then each bulky collector's facts. */
export type Collected = [record: string, ...bulky: string[]];

export const unreadable = (reason: string): FileRecord => ({
  skipped: { level: "warning", code: "unreadable-file", reason },
});
const TOO_DEEP = unreadable("its code is nested too deeply");
const MINIFIED: FileRecord = {
  skipped: { level: "info", code: "minified-file", reason: "it is minified or holds only data" },
};

export function collectFile({ text, language, collectors }: FileJob): Collected {
  const skip = (record: FileRecord): Collected => [JSON.stringify(record)];
  if (isBinary(text)) return skip(unreadable("it is not text"));
  if (isMinified(text)) return skip(MINIFIED);
  try {
    if (isTooDeep(text, language)) return skip(TOO_DEEP);
    const tree = parse(text, language);
    const found = runCollectors(tree, collectors);
    const facts: Record<string, unknown> = {};
    const bulky: string[] = [];
    for (const [index, { id, isBulky }] of collectors.entries()) {
      if (isBulky) bulky.push(JSON.stringify(found[index] ?? null));
      else facts[id] = found[index] ?? null;
    }
    if (facts.module) (facts.module as ModuleFacts).syntaxError = tree.syntaxError;
    return [JSON.stringify({ facts }), ...bulky];
  } catch (error) {
    if (error instanceof RangeError && error.message.includes("call stack")) return skip(TOO_DEEP);
    throw error;
  }
}
