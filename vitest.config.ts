import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("./packages", import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^@x\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "test/install/**"],
    globalSetup: "test/support/scratch-cache.ts",
    // Much of the time goes to waiting for git and the command line, so no core needs sparing.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
