// Usage, after a build: node exam/coupling/fit.mjs CORPUS
// Writes the weights by which copies get their confidence, and prints how they do on repos left out of the fit.
// Build and format afterwards.
import { writeFileSync } from "node:fs";
import { labelledCopies } from "./copies.mjs";
import { learn, withHeldOutChances } from "./learn.mjs";

/**
 * `logic` and `withinComponent` take the place of `medium` for functions, and between modules.
 * Raising `medium` or `logic` loses findings that score.mjs asks for.
 */
const CUT_OFFS = { high: 0.7, withinComponent: 0.55, logic: 0.42, medium: 0.32 };

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error("Usage: node exam/coupling/fit.mjs CORPUS");

const copies = await labelledCopies(corpus);
writeFileSync(
  new URL("../../packages/assess-coupling/src/detectors/copies/weights.json", import.meta.url),
  JSON.stringify({ cutOffs: CUT_OFFS, models: learn(copies) }, null, 2),
);
const heldOut = withHeldOutChances(copies);
for (const least of [...Object.values(CUT_OFFS), 0]) {
  const kept = heldOut.filter(({ chance }) => chance >= least);
  console.log(
    `A chance of ${least} or more: ${kept.filter(({ label }) => label >= 2).length} of ${kept.length} acted on`,
  );
}
