import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { poise, projectRoot } from "./support/cli.js";
import { scratchDir } from "./support/repo.js";

const cases = join(projectRoot, "fixtures/improvement-discovery/dead-code");

it.each(readdirSync(cases))("finds the dead code in %s", (name) => {
  const dir = scratchDir();
  cpSync(join(cases, name), dir, { recursive: true, filter: (path) => !path.endsWith("expected.json") });
  const { findings } = JSON.parse(poise(["improvement-discovery", dir, "--format", "json"]).stdout);
  const from = (detector) => findings.filter((finding) => finding.detector === detector);
  const { unusedExports, unusedFiles } = JSON.parse(readFileSync(join(cases, name, "expected.json"), "utf8"));
  expect(from("unused-export").map(({ file, symbol }) => ({ file, symbol }))).toEqual(unusedExports);
  expect(from("unused-file").map(({ file }) => file)).toEqual(unusedFiles);
});
