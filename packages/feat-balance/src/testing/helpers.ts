import { readFileSync } from "node:fs";
import { featBalanceDetails } from "../index.js";

export const PROPERTY_RUNS = { seed: 20_000, numRuns: 300 };

export function fixture(name: string) {
  return readFileSync(new URL(`../../../../fixtures/feat-balance/${name}`, import.meta.url), "utf8");
}

/** Features F0, F1, … from `[title, count]`. */
export function catalogue(...entries: [title: string, count: number][]) {
  return entries.map(([title, reqs_count], index) => ({ feat_id: `F${index}`, title, reqs_count }));
}

export async function featuresIn(content_name: string, content: string | Uint8Array) {
  return (await featBalanceDetails({ content, content_name })).features;
}
