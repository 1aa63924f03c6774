import { basename } from "node:path";
import type { Options } from "tsup";

/** One file per library: the facts cache tells versions of a collector apart by hashing that file. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  splitting: false,
  // Written by `npm run declarations`.
  dts: { entry: { index: `../../.declarations/${basename(process.cwd())}/src/index.d.ts` } },
  clean: true,
};

/** For a check that parses code: its worker script lies beside it. */
export const libraryWithWorker: Options = { ...library, entry: ["src/index.ts", "src/worker.ts"] };
