import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchDir } from "../../../../test/support/repo.js";
import { read } from "../testing/read.js";
import { openFactCache } from "./cache.js";

function setUp(folder = scratchDir()) {
  vi.stubEnv("POISE_CACHE_DIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  let parses = 0;
  async function run(files: Record<string, string>, source = import.meta.url) {
    const collector = {
      id: "length",
      collect: ({ text }) => ({ visitors: {}, finish: () => ++parses && text.length }),
    };
    const cache = openFactCache({ dir: "repo", name: "test", source });
    parses = 0;
    const codebase = await read(files, { cache, collectorsFor: () => [collector] });
    cache.save();
    return { parses, facts: codebase.files.map((file) => codebase.factsOf(collector, file)) };
  }
  return { folder, run };
}

it("parses only content that it has not seen, under whatever name", async () => {
  const { run } = setUp();
  expect(await run({ "a.ts": "a", "b.ts": "bb" })).toEqual({ parses: 2, facts: [1, 2] });
  expect(await run({ "moved.ts": "a", "b.ts": "bbb" })).toEqual({ parses: 1, facts: [3, 1] });
});

it("saves more than it holds as text, and the latest value of a key", () => {
  setUp();
  const open = () => openFactCache({ dir: "repo", name: "test", source: import.meta.url });
  const values = { first: "old", large: "é\n".repeat(6_000_000), last: [1, null] };
  const cache = open();
  for (const [key, value] of [...Object.entries(values), ["first", "new"]]) cache.set(key, JSON.stringify(value));
  cache.save();
  expect(Object.keys(values).map(open().get)).toEqual(["new", values.large, values.last]);
});

it("drops facts when the collector's code changes", async () => {
  const { run } = setUp();
  const code = scratchDir({ one: "1", two: "2" });
  await run({ "a.ts": "a" }, pathToFileURL(join(code, "one")).href);
  expect((await run({ "a.ts": "a" }, pathToFileURL(join(code, "two")).href)).parses).toBe(1);
});

it("ignores a pack that was damaged, even into valid JSON", async () => {
  const { folder, run } = setUp();
  await run({ "a.ts": "a" });
  for (const name of readdirSync(folder))
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace('"length":1', '"length":9'));
  expect(await run({ "a.ts": "a" })).toEqual({ parses: 1, facts: [1] });
});

it("works where the folder cannot be written", async () => {
  const { run } = setUp(join(scratchDir({ file: "" }), "file"));
  expect(await run({ "a.ts": "a" })).toEqual({ parses: 1, facts: [1] });
});
