import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { poise } from "./support/cli.js";
import { scratchDir } from "./support/repo.js";

const HOOKS = {
  "register.mjs": 'import { register } from "node:module";\nregister("./hooks.mjs", import.meta.url);',
  "hooks.mjs": `export function resolve(specifier, context, next) {
  if (/^(oxc-parser|ts-morph|@x\\/codebase)/.test(specifier)) throw new Error("loaded a parser");
  return next(specifier, context);
}`,
};

function withoutParser(...args: string[]) {
  return poise(args, { env: { NODE_OPTIONS: `--import ${pathToFileURL(join(scratchDir(HOOKS), "register.mjs"))}` } });
}

it.each([["--help"], ["review", "--help"], ["feat-balance", "fixtures/feat-balance/input_distribution.yaml"]])(
  "%s loads no parser",
  (...args) => {
    expect(withoutParser(...args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/\w/) });
  },
);

it("an audit does", () => {
  expect(withoutParser("assess-coupling", "fixtures/bookshop", "--no-report").stderr).toContain("loaded a parser");
});
