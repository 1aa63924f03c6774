import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchDir } from "../../../../test/support/repo.js";
import { read } from "../testing/read.js";
import { openFactCache } from "./cache.js";

function setUp(folder = scratchDir(), isBulky = false) {
  vi.stubEnv("POISE_CACHE_DIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  let parses = 0;
  async function run(files: Record<string, string>, source = import.meta.url) {
    const collector = {
      id: "length",
      isBulky,
      collect: ({ text }) => ({ visitors: {}, finish: () => ++parses && text.length }),
    };
    const cache = openFactCache({ dir: "repo", name: "test", source });
    parses = 0;
    const codebase = await read(files, { cache, collectorsFor: () => [collector] });
    const facts = codebase.files.map((file) => (file.startsWith("unasked") ? "?" : codebase.factsOf(collector, file)));
    cache.save();
    return { parses, facts };
  }
  return { folder, run };
}

it.each([false, true])("parses only content that it has not seen, under whatever name (bulky: %s)", async (isBulky) => {
  const { run } = setUp(scratchDir(), isBulky);
  expect(await run({ "a.ts": "a", "b.ts": "bb" })).toEqual({ parses: 2, facts: [1, 2] });
  expect(await run({ "moved.ts": "a", "b.ts": "bbb" })).toEqual({ parses: 1, facts: [3, 1] });
});

it("keeps bulky facts that a run did not ask for when it writes the pack anew", async () => {
  const { run } = setUp(scratchDir(), true);
  await run({ "a.ts": "a" });
  await run({ "unasked.ts": "a", "b.ts": "bb", "c.ts": "ccc" });
  expect(await run({ "a.ts": "a" })).toEqual({ parses: 0, facts: [1] });
});

it("goes on reading its own pack when a parallel run replaces it", () => {
  setUp();
  const open = () => openFactCache({ dir: "repo", name: "test", source: import.meta.url });
  const save = (json) => {
    const cache = open();
    cache.set("key", json);
    cache.save();
  };
  save('"first"');
  const slow = open();
  save('"a second value"');
  expect([slow.get("key"), open().get("key")]).toEqual(["first", "a second value"]);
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
