import { checkCases } from "../../testing/cases.js";
import { crossLayerImport } from "./detector.js";

const layered = (back, count = 4) => ({
  "src/core/a.ts": `${back} export const a = 1;`,
  ...Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `src/ui/v${i}.ts`,
      'import { a } from "../core/a"; export const v = a; export type V = 1;',
    ]),
  ),
});
const value = 'import { v } from "../ui/v0"; v;';
const config = { layers: ["src/ui", "src/core"] };

checkCases(crossLayerImport, {
  flags: {
    "the thin direction of a cycle": [layered(value), ["src/core+src/ui"], "inferred"],
    "an import against declared layers": [layered(value, 1), ["src/core+src/ui"], "declared layers", { config }],
  },
  demotes: { "types alone": [layered('import type { V } from "../ui/v0";'), ["src/core+src/ui#types"]] },
  leaves: {
    "one direction": [layered(""), { config }],
    "an even cycle": layered(value, 2),
    "the composition root": [{ ...layered(value), "package.json": { main: "src/core/a.ts" } }, { config }],
  },
});
