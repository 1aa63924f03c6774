import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { poise, projectRoot } from "./support/cli.js";
import { scratchDir } from "./support/repo.js";

const root = join(projectRoot, "fixtures/resolution");
const cases = readdirSync(root)
  .map((name) => ({ name, ...JSON.parse(readFileSync(join(root, name, "expected.json"), "utf8")) }))
  .filter(({ unusedExports }) => unusedExports);

it.each(cases)("finds the dead code in $name", ({ name, unusedExports, unusedFiles }) => {
  const dir = scratchDir();
  // A JSON file that names a source file would count as loading it.
  cpSync(join(root, name), dir, { recursive: true, filter: (path) => !path.endsWith("expected.json") });
  const { findings } = JSON.parse(poise(["improvement-discovery", dir, "--format", "json"]).stdout);
  const from = (detector) => findings.filter((finding) => finding.detector === detector);
  expect(from("unused-export").map(({ file, symbol }) => ({ file, symbol }))).toEqual(unusedExports);
  expect(from("unused-file").map(({ file }) => file)).toEqual(unusedFiles);
});
