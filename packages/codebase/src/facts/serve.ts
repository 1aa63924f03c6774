import { parentPort } from "node:worker_threads";
import { moduleCollector } from "../module/collect.js";
import type { Collector } from "../syntax/collector.js";
import { collectFile, type FileJob } from "./collect-file.js";

export type PostedJob = Omit<FileJob, "collectors"> & { collectorIds: string[] };

/** The whole of a check's worker script: runs these collectors on the files that the main thread posts. */
export function serveCollectors(collectors: readonly Collector[]): void {
  const byId = new Map([moduleCollector, ...collectors].map((collector) => [collector.id, collector]));
  const collectorOf = (id: string): Collector => {
    const collector = byId.get(id);
    if (!collector) throw new Error(`The worker script lacks the collector "${id}".`);
    return collector;
  };
  parentPort?.on("message", (jobs: PostedJob[]) =>
    parentPort?.postMessage(jobs.map((job) => collectFile({ ...job, collectors: job.collectorIds.map(collectorOf) }))),
  );
}
