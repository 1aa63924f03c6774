import { setImmediate as nextTurn } from "node:timers/promises";
import { type Diagnostic, memoize, type RunControls } from "@x/core";
import { moduleCollector } from "../module/collect.js";
import type { ModuleFacts } from "../module/facts.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Collector } from "../syntax/collector.js";
import { languageOf } from "../syntax/language.js";
import { loadParser } from "../syntax/parse.js";
import { isBinary, isMinified, isTooDeep } from "../syntax/screening.js";
import { runCollectors } from "../syntax/walk.js";
import type { FactCache } from "./cache.js";

const BATCH_SIZE = 500;
const TOO_DEEP = "its code is nested too deeply";

/** The facts of one snapshot's files, taken from the cache or made by one parse and one walk each. */
export class FactTable {
  readonly diagnostics: Diagnostic[] = [];
  private readonly tableOf: (collector: Collector) => Map<string, unknown> = memoize(() => new Map());
  private readonly snapshot: Snapshot;
  private readonly cache: FactCache;
  private readonly controls: RunControls;

  constructor(snapshot: Snapshot, cache: FactCache, controls: RunControls) {
    this.snapshot = snapshot;
    this.cache = cache;
    this.controls = controls;
  }

  get<Facts>(collector: Collector<Facts>, path: string): Facts | undefined {
    return this.tableOf(collector).get(path) as Facts | undefined;
  }

  /** `wanted` gives each file the collectors that it needs beside the built-in one. */
  async gather(wanted: ReadonlyMap<string, readonly Collector[]>): Promise<void> {
    const collectorsOf = (path: string): Collector[] => [moduleCollector, ...(wanted.get(path) ?? [])];
    const misses = [...wanted.keys()].filter((path) => !this.takeFromCache(path, collectorsOf(path)));
    if (misses.length > 0) await this.parseAll(misses, collectorsOf);
    for (const path of wanted.keys()) {
      const error = this.get(moduleCollector, path)?.syntaxError;
      if (!error) continue;
      const message = `Syntax error (${error.message}). Only the statements that parse were read.`;
      this.diagnostics.push({ level: "warning", code: "syntax-error", file: path, line: error.line, message });
    }
  }

  private keyOf(path: string): string | undefined {
    const id = this.snapshot.contentId(path);
    return id && `${id}.${languageOf(path)}`;
  }

  private takeFromCache(path: string, collectors: readonly Collector[]): boolean {
    const key = this.keyOf(path);
    if (!key) return false;
    const cached = collectors.map((collector) => this.cache.get(collector, key));
    if (cached.includes(undefined)) return false;
    for (const [index, collector] of collectors.entries()) this.tableOf(collector).set(path, cached[index]);
    return true;
  }

  private async parseAll(paths: readonly string[], collectorsOf: (path: string) => Collector[]): Promise<void> {
    const parse = await loadParser();
    for (let done = 0; done < paths.length; done += BATCH_SIZE) {
      this.controls.onProgress?.({ phase: "Parsing", done, total: paths.length });
      await nextTurn();
      this.controls.signal?.throwIfAborted();
      for (const [path, text] of this.snapshot.readAll(paths.slice(done, done + BATCH_SIZE))) {
        if (text instanceof Error) this.skip(path, "warning", "unreadable-file", text.message);
        else if (isBinary(text)) this.skip(path, "warning", "unreadable-file", "it is not text");
        else if (isMinified(text)) this.skip(path, "info", "minified-file", "it is minified or holds only data");
        else if (isTooDeep(text)) this.skip(path, "warning", "unreadable-file", TOO_DEEP);
        else {
          try {
            const tree = await parse(text, languageOf(path));
            const collectors = collectorsOf(path);
            const facts = runCollectors(tree, collectors);
            (facts[0] as ModuleFacts).syntaxError = tree.syntaxError;
            this.store(path, collectors, facts);
          } catch (error) {
            if (!(error instanceof RangeError && error.message.includes("call stack"))) throw error;
            this.skip(path, "warning", "unreadable-file", TOO_DEEP);
          }
        }
      }
    }
  }

  private store(path: string, collectors: readonly Collector[], facts: readonly unknown[]): void {
    const key = this.keyOf(path);
    // Through JSON, fresh facts equal cached ones, and their strings stop holding on to the file's whole text.
    const plain: unknown[] = JSON.parse(JSON.stringify(facts));
    for (const [index, collector] of collectors.entries()) {
      this.tableOf(collector).set(path, plain[index]);
      if (key) this.cache.set(collector, key, plain[index]);
    }
  }

  private skip(file: string, level: Diagnostic["level"], code: string, reason: string): void {
    this.diagnostics.push({ level, code, file, message: `Not read: ${reason}.` });
  }
}
