import { basename } from "node:path";
import type { Options } from "tsup";
import { licences, yamlAsModules, zodFromCore } from "./scripts/bundling.js";

/**
 * One file per library: the store tells versions of a collector apart by hashing that file. It holds the
 * `devDependencies` that the code imports, and leaves the `dependencies` to be installed.
 */
export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  splitting: false,
  // Written by `npm run declarations`.
  dts: { entry: { index: `../../.declarations/${basename(process.cwd())}/src/index.d.ts` } },
  clean: true,
  noExternal: [/^zod$/],
  esbuildPlugins: [zodFromCore, yamlAsModules, licences],
  esbuildOptions(options) {
    // The ES modules of a library, unlike its CommonJS, can be cut down to what is used.
    options.mainFields = ["module", "main"];
  },
};

/** For a check that parses code: its worker script lies beside it. */
export const libraryWithWorker: Options = { ...library, entry: ["src/index.ts", "src/worker.ts"] };
