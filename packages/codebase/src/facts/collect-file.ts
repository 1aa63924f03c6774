import type { Diagnostic } from "@x/core";
import type { ModuleFacts } from "../module/facts.js";
import type { Collector } from "../syntax/collector.js";
import type { Language } from "../syntax/language.js";
import { loadParser } from "../syntax/parse.js";
import { isBinary, isMinified, isTooDeep } from "../syntax/screening.js";
import { runCollectors } from "../syntax/walk.js";

export interface FileJob {
  text: string;
  language: Language;
  /** The built-in one first. */
  collectors: readonly Collector[];
}

/** One file's facts by collector id, or why it has none. */
export interface FileRecord {
  facts?: Record<string, unknown>;
  skipped?: Pick<Diagnostic, "level" | "code"> & { reason: string };
}

export const unreadable = (reason: string): FileRecord => ({
  skipped: { level: "warning", code: "unreadable-file", reason },
});
const TOO_DEEP = unreadable("its code is nested too deeply");
const MINIFIED: FileRecord = {
  skipped: { level: "info", code: "minified-file", reason: "it is minified or holds only data" },
};

/** Each file's record as JSON, which crosses threads cheaply and holds on to no source text. */
export async function collectFiles(jobs: readonly FileJob[]): Promise<string[]> {
  const parse = await loadParser();
  const recordOf = async ({ text, language, collectors }: FileJob): Promise<FileRecord> => {
    if (isBinary(text)) return unreadable("it is not text");
    if (isMinified(text)) return MINIFIED;
    try {
      if (await isTooDeep(text, language)) return TOO_DEEP;
      const tree = await parse(text, language);
      const facts = runCollectors(tree, collectors);
      (facts[0] as ModuleFacts).syntaxError = tree.syntaxError;
      return { facts: Object.fromEntries(collectors.map(({ id }, index) => [id, facts[index] ?? null])) };
    } catch (error) {
      if (error instanceof RangeError && error.message.includes("call stack")) return TOO_DEEP;
      throw error;
    }
  };
  const records: string[] = [];
  for (const job of jobs) records.push(JSON.stringify(await recordOf(job)));
  return records;
}
