import { setImmediate as nextTurn } from "node:timers/promises";
import type { Diagnostic, RunControls } from "@x/core";
import type { FactCache } from "../cache/cache.js";
import { moduleCollector } from "../module/collect.js";
import type { ModuleFacts } from "../module/facts.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Collector } from "../syntax/collector.js";
import { languageOf } from "../syntax/language.js";
import { collectFiles, type FileJob, type FileRecord, unreadable } from "./collect-file.js";
import { openWorkerPool } from "./worker-pool.js";

type Wanted = ReadonlyMap<string, readonly Collector[]>;
type Job = FileJob & { path: string; key: string };

/** Reading from git costs a process each time. */
const FILES_PER_READ = 500;
/** Small, so that the threads finish together and an abort is seen at once. */
const CHARACTERS_PER_BATCH = 60_000;

/** The facts of one snapshot's files, taken from the cache or made by one parse and one walk each. */
export class FactTable {
  readonly diagnostics: Diagnostic[] = [];
  private readonly records = new Map<string, FileRecord>();
  private readonly collectors = new Map<string, readonly Collector[]>();
  private readonly snapshot: Snapshot;
  private readonly cache: FactCache;
  private readonly options: RunControls & { worker?: URL };

  constructor(snapshot: Snapshot, cache: FactCache, options: RunControls & { worker?: URL }) {
    this.snapshot = snapshot;
    this.cache = cache;
    this.options = options;
  }

  moduleOf(path: string): ModuleFacts | undefined {
    return this.records.get(path)?.facts?.[moduleCollector.id] as ModuleFacts | undefined;
  }

  get<Facts>(collector: Collector<Facts>, path: string): Facts | undefined {
    // The cache may know more of a file than this run asked for.
    if (!this.collectors.get(path)?.includes(collector)) return undefined;
    return (this.records.get(path)?.facts?.[collector.id] ?? undefined) as Facts | undefined;
  }

  /** `wanted` gives each file the collectors that it needs beside the built-in one. */
  async gather(wanted: Wanted): Promise<void> {
    const misses: string[] = [];
    wanted.forEach((collectors, path) => {
      this.collectors.set(path, collectors);
      const key = this.keyOf(path);
      const record = key === undefined ? undefined : (this.cache.get(key) as FileRecord | undefined);
      if (record && covers(record, collectors)) this.records.set(path, record);
      else misses.push(path);
    });
    if (misses.length > 0) await this.parseAll(misses);
    for (const path of wanted.keys()) this.diagnose(path);
  }

  private keyOf(path: string): string | undefined {
    const id = this.snapshot.contentId(path);
    return id && `${id}.${languageOf(path)}`;
  }

  private async parseAll(paths: readonly string[]): Promise<void> {
    const { signal, onProgress, worker } = this.options;
    const pool = openWorkerPool(worker, paths.length);
    const away: { jobs: Job[]; answered: Promise<boolean> }[] = [];
    let done = 0;
    try {
      for (const jobs of this.batchesOf(paths)) {
        onProgress?.({ phase: "Parsing", done, total: paths.length });
        await nextTurn();
        signal?.throwIfAborted();
        const answered = pool.offer(jobs)?.then((records) => records !== undefined && this.store(jobs, records));
        if (answered) away.push({ jobs, answered });
        else this.store(jobs, await collectFiles(jobs));
        done += jobs.length;
      }
      for (const { jobs, answered } of away) if (!(await answered)) this.store(jobs, await collectFiles(jobs));
    } finally {
      pool.close();
    }
  }

  private *batchesOf(paths: readonly string[]): Generator<Job[]> {
    let batch: Job[] = [];
    let characters = 0;
    for (let start = 0; start < paths.length; start += FILES_PER_READ) {
      for (const [path, text] of this.snapshot.readAll(paths.slice(start, start + FILES_PER_READ))) {
        if (text instanceof Error) {
          this.records.set(path, unreadable(text.message));
          continue;
        }
        const collectors = [moduleCollector, ...(this.collectors.get(path) ?? [])];
        // Asked again after the read, in case the file has just been saved.
        batch.push({ path, key: this.keyOf(path) ?? "", text, language: languageOf(path), collectors });
        characters += text.length;
        if (characters < CHARACTERS_PER_BATCH) continue;
        yield batch;
        [batch, characters] = [[], 0];
      }
    }
    if (batch.length > 0) yield batch;
  }

  /** Empties `jobs`, to let go of their texts. */
  private store(jobs: Job[], records: readonly string[]): true {
    jobs.splice(0).forEach(({ path, key }, index) => {
      let json = records[index] ?? "";
      const { facts: known } = (this.cache.get(key) ?? {}) as FileRecord;
      if (known) {
        const { facts, skipped }: FileRecord = JSON.parse(json);
        json = JSON.stringify({ facts: facts && { ...known, ...facts }, skipped });
      }
      this.records.set(path, this.cache.set(key, json) as FileRecord);
    });
    return true;
  }

  private diagnose(file: string): void {
    const skipped = this.records.get(file)?.skipped;
    if (skipped)
      this.diagnostics.push({
        level: skipped.level,
        code: skipped.code,
        file,
        message: `Not read: ${skipped.reason}.`,
      });
    const error = this.moduleOf(file)?.syntaxError;
    if (!error) return;
    const message = `Syntax error (${error.message}). Only the statements that parse were read.`;
    this.diagnostics.push({ level: "warning", code: "syntax-error", file, line: error.line, message });
  }
}

function covers({ facts }: FileRecord, collectors: readonly Collector[]): boolean {
  return !facts || collectors.every(({ id }) => id in facts);
}
