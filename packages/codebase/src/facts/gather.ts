import type { Diagnostic } from "@x/core";
import type { FactCache } from "../cache/cache.js";
import { moduleCollector } from "../module/collect.js";
import type { ModuleFacts } from "../module/facts.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Collector } from "../syntax/collector.js";
import type { FileRecord } from "./collect-file.js";
import { contentKeyOf, type ParseOptions, parseFiles } from "./parse-files.js";

type Wanted = ReadonlyMap<string, readonly Collector[]>;

/** Collectors whose facts are kept elsewhere. They share the parse of the files that are parsed anyway. */
export interface Guest {
  collectorsFor(path: string, contentKey: string): readonly Collector[];
  /** `record` holds their facts and the module's. */
  take(contentKey: string, record: FileRecord): void;
}

type Options = ParseOptions & { guest?: Guest };

/** The facts of one snapshot's files, taken from the cache or made by one parse and one walk each. */
export class FactTable {
  readonly diagnostics: Diagnostic[] = [];
  private readonly records = new Map<string, FileRecord>();
  private readonly collectors = new Map<string, readonly Collector[]>();
  private readonly contentKeys = new Map<string, string | undefined>();
  private readonly snapshot: Snapshot;
  private readonly cache: FactCache;
  private readonly options: Options;

  constructor(snapshot: Snapshot, cache: FactCache, options: Options) {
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
    const key = collector.isBulky && this.contentKeys.get(path);
    const facts = key ? this.cache.get(ownKeyOf(key, collector)) : this.records.get(path)?.facts?.[collector.id];
    return (facts ?? undefined) as Facts | undefined;
  }

  /** `wanted` gives each file the collectors that it needs beside the built-in one. */
  async gather(wanted: Wanted): Promise<void> {
    const misses: string[] = [];
    wanted.forEach((collectors, path) => {
      this.collectors.set(path, collectors);
      const key = contentKeyOf(this.snapshot, path);
      this.contentKeys.set(path, key);
      const record = key === undefined ? undefined : (this.cache.get(key) as FileRecord | undefined);
      const isKnown = (collector: Collector): boolean =>
        !record?.facts ||
        (collector.isBulky ? this.cache.keep(ownKeyOf(key, collector)) : collector.id in record.facts);
      if (record && collectors.every(isKnown)) this.records.set(path, record);
      else misses.push(path);
    });
    if (misses.length > 0) await this.parseAll(misses);
    for (const path of wanted.keys()) this.diagnose(path);
  }

  private async parseAll(paths: readonly string[]): Promise<void> {
    const { guest } = this.options;
    const guests = new Map<string, readonly Collector[]>();
    const collectorsOf = (path: string): readonly Collector[] => {
      guests.set(path, guest?.collectorsFor(path, contentKeyOf(this.snapshot, path) ?? "") ?? []);
      return [...(this.collectors.get(path) ?? []), ...(guests.get(path) ?? [])];
    };
    await parseFiles(this.snapshot, paths, collectorsOf, this.options, (path, record, key) => {
      this.contentKeys.set(path, key);
      if (key === undefined) return void this.records.set(path, record);
      if (guests.get(path)?.length) guest?.take(key, record);
      for (const { id } of guests.get(path) ?? []) delete record.facts?.[id];
      for (const collector of this.collectors.get(path) ?? []) {
        const facts = record.facts?.[collector.id];
        if (!collector.isBulky || facts === undefined) continue;
        this.cache.set(ownKeyOf(key, collector), JSON.stringify(facts), facts);
        delete record.facts?.[collector.id];
      }
      const { facts: known } = (this.cache.get(key) ?? {}) as FileRecord;
      const whole = known && record.facts ? { facts: { ...known, ...record.facts } } : record;
      this.records.set(path, this.cache.set(key, JSON.stringify(whole), whole) as FileRecord);
    });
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

const ownKeyOf = (contentKey: string | undefined, { id }: Collector): string => `${contentKey} ${id}`;
