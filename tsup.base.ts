import type { Options } from "tsup";

/** One file per library: the facts cache tells versions of a collector apart by hashing that file. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  splitting: false,
  dts: {
    entry: "src/index.ts",
    compilerOptions: {
      // The published types leave out what is tagged @internal, so siblings' types are read from their source.
      stripInternal: true,
      paths: { "@x/*": ["../*/src/index.ts"] },
      // `npm run typecheck` does that once for all.
      noCheck: true,
      // Otherwise an unrelated edit reorders the API reports.
      stableTypeOrdering: true,
    },
  },
  clean: true,
};

/** For a check that parses code: its worker script lies beside it. */
export const libraryWithWorker: Options = { ...library, entry: ["src/index.ts", "src/worker.ts"] };
