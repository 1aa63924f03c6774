// Usage, after a build: node exam/coupling/draw.mjs OUT REPO...
// Writes the ten leading findings of each repo to OUT/sheet.txt, for labelling, and their ids and severities to OUT/key.tsv.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { assessCoupling } from "../../packages/assess-coupling/dist/index.js";
import { sheetOf } from "./sheet.mjs";

const LEADING = 10;

const [out, ...repos] = process.argv.slice(2);
if (repos.length === 0) throw new Error("Usage: node exam/coupling/draw.mjs OUT REPO...");

const drawn = [];
for (const dir of repos.map((repo) => resolve(repo))) {
  const { findings } = await assessCoupling({ dir, output: false });
  drawn.push(...findings.slice(0, LEADING).map((finding) => ({ dir, finding })));
}
mkdirSync(out, { recursive: true });
const write = (name, lineOf) =>
  writeFileSync(join(out, name), `${drawn.map((item, index) => lineOf(item, index + 1)).join("\n")}\n`);
write("sheet.txt", ({ dir, finding }, number) => `=== ${number} (${dir})\n${sheetOf(dir, finding)}\n`);
write("key.tsv", ({ dir, finding }, number) => [number, basename(dir), finding.severity, finding.id].join("\t"));
