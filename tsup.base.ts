import type { Options } from "tsup";

/** One file per library: the facts cache tells versions of a collector apart by hashing that file. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  splitting: false,
  dts: true,
  clean: true,
};
