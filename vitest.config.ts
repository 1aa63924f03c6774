import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("./packages", import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^@x\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "test/install/**"],
    globalSetup: "test/support/scratch-cache.ts",
    // Files share a worker's modules, so a test undoes what it changes there, and `vi.mock` is of no use.
    isolate: false,
    // The tests of the forge wait for its rate limits, which leaves a core free.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
