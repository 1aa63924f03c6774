import { defineConfig } from "vitest/config";

const TEN_MINUTES = 600_000;

export default defineConfig({
  test: {
    include: ["test/install/*.test.ts"],
    globalSetup: "test/support/scratch-cache.ts",
    maxWorkers: "100%",
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
  },
});
