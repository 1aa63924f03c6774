import { execFileSync } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchRepo } from "../../../../test/support/repo.js";
import { discoverImprovements } from "../discover.js";
import { branches } from "../testing/cases.js";

const installed = realpathSync(new URL("../../node_modules/fallow", import.meta.url));
const repo = () =>
  scratchRepo({
    ".gitignore": "node_modules\n",
    "package.json": { name: "shop", main: "src/index.ts" },
    "src/index.ts": 'import { price } from "./price";\nprice(1);\n',
    "src/price.ts": `export function price(x: number) {\n${branches(25)}\n  return x;\n}\nexport const spare = 1;\n`,
    "src/old.ts": "export const old = 1;\n",
  });
const corroborated = ({ findings }) =>
  findings
    .filter((finding) => finding.corroborated)
    .map(({ id }) => id)
    .sort();
const ALL = ["god-function:src/price.ts#price", "unused-export:src/price.ts#spare", "unused-file:src/old.ts"];

it("runs the installed fallow, which corroborates and changes no step", async () => {
  const dir = repo();
  mkdirSync(join(dir, "node_modules"));
  symlinkSync(installed, join(dir, "node_modules/fallow"), "junction");
  const result = await discoverImprovements({ dir, fallow: true });
  expect(corroborated(result)).toEqual(ALL);
  expect(result.baseline.fallow).toMatchObject({
    version: "3.3.0",
    reported: 3,
    shared: 3,
    health: { score: expect.any(Number) },
  });
  expect(result.steps).toEqual((await discoverImprovements({ dir })).steps);
});

it("reads what fallow saved", async () => {
  const dir = repo();
  const fallow = join(dir, ".git/fallow.json");
  const args = [join(installed, "bin/fallow"), "health", "--format", "json", "--no-cache", "--report-only"];
  writeFileSync(fallow, execFileSync(process.execPath, args, { cwd: dir, stdio: "pipe" }));
  expect(corroborated(await discoverImprovements({ dir, fallow }))).toEqual(ALL.slice(0, 1));
});
