import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchDir } from "../../../../test/support/repo.js";
import { openKeyIndex } from "./key-index.js";

const place = { dir: ".", name: "claims", source: import.meta.url };

function useCache(folder = scratchDir()) {
  vi.stubEnv("POISE_CACHE_DIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}

async function store(versions: Record<string, number[]>) {
  const index = await openKeyIndex(place);
  for (const [version, keys] of Object.entries(versions)) index.add(version, keys);
  await index.close();
}

async function find(...keys: number[]) {
  const index = await openKeyIndex(place);
  const found = keys.map(index.find);
  await index.close();
  return found;
}

it("keeps keys on disk, and adds to them", async () => {
  useCache();
  await store({ a: [1, -7], b: [1] });
  await store({ c: [-7, 2 ** 31 - 1] });
  expect(await find(1, -7, 2 ** 31 - 1, 5)).toEqual([["a", "b"], ["a", "c"], ["c"], []]);
});

it("is empty after any damage, and is then begun again", async () => {
  const folder = useCache();
  await store({ a: [1] });
  const file = join(folder, readdirSync(folder)[0]);
  const whole = readFileSync(file);
  const damage = fc.tuple(fc.nat(whole.length - 1), fc.boolean());
  const property = fc.asyncProperty(damage, async ([at, isCut]) => {
    const bytes = Buffer.from(whole);
    bytes[at] ^= 1;
    writeFileSync(file, isCut ? whole.subarray(0, at) : bytes);
    expect((await openKeyIndex(place)).has("a")).toBe(false);
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
  await store({ b: [1] });
  expect(await find(1)).toEqual([["b"]]);
});

it("answers from what it opened while another run replaces the file", async () => {
  const folder = useCache();
  await store({ a: [1] });
  const first = await openKeyIndex(place);
  await store({ b: [1] });
  first.add("c", [1]);
  expect(first.find(1)).toEqual(["a", "c"]);
  await first.close();
  expect(await find(1)).toEqual([["a", "b", "c"]]);
  expect(readdirSync(folder)).toHaveLength(1);
});

it("works in memory where nothing can be written", async () => {
  const folder = scratchDir({ file: "" });
  useCache(join(folder, "file/cache"));
  const index = await openKeyIndex(place);
  index.add("a", [1]);
  expect(index.find(1)).toEqual(["a"]);
  await index.close();
  expect(() => mkdirSync(join(folder, "file/cache"))).toThrow();
});
