import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { threadId } from "node:worker_threads";
import { beforeAll, expect, it, vi } from "vitest";
import { scratchDir } from "../../../../test/support/repo.js";
import { read } from "../testing/read.js";

beforeAll(() => {
  const cores = vi.spyOn(os, "availableParallelism").mockReturnValue(4);
  syncBuiltinESMExports();
  return () => {
    cores.mockRestore();
    syncBuiltinESMExports();
  };
});

const FILES = Object.fromEntries(
  Array.from({ length: 600 }, (_, index) => [
    `src/file${index}.ts`,
    `export const value${index} = ${index};\n${"// filler\n".repeat(60)}`,
  ]),
);
const origin = { id: "origin", collect: () => ({ visitors: {}, finish: () => threadId }) };
const built = new URL("../../dist/index.js", import.meta.url);

async function readWith(script?: string) {
  const worker = pathToFileURL(join(scratchDir(script ? { "worker.mjs": script } : {}), "worker.mjs"));
  const codebase = await read(FILES, { reader: { worker, collectorsFor: () => [origin], sources: [] } });
  return {
    modules: codebase.files.map(codebase.moduleOf),
    threads: new Set(codebase.files.map((file) => codebase.factsOf(origin, file))).size,
  };
}

it("shares the files with a worker, and gets the facts that one thread gets", async () => {
  const alone = await readWith();
  expect(alone.threads).toBe(1);
  expect(alone.modules.flatMap((module) => module?.exports)).toHaveLength(600);

  const shared = await readWith(`import { threadId } from "node:worker_threads";
import { serveCollectors } from "${built}";
serveCollectors([{ id: "origin", collect: () => ({ visitors: {}, finish: () => threadId }) }]);`);
  expect(shared).toEqual({ ...alone, threads: 2 });
});

it.each([
  ["fails to start", 'throw new Error("broken");'],
  [
    "ends in mid-work",
    'import { parentPort } from "node:worker_threads";\nparentPort.on("message", () => process.exit());',
  ],
  ["lacks a collector", `import { serveCollectors } from "${built}";\nserveCollectors([]);`],
])("does the work of a worker that %s", async (_, script) => {
  expect(await readWith(script)).toEqual(await readWith());
});
