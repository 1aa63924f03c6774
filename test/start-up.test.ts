import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { poise } from "./support/cli.js";
import { changedApp, NEW_STATUS } from "./support/left-behind.js";
import { scratchDir } from "./support/repo.js";

const PARSERS = /^(oxc-parser|ts-morph|@x\/codebase)/;
const BEYOND_A_REVIEW = /^(@x\/(forge|reporters|improvement-discovery|feat-balance)|@octokit|ts-morph)/;

/** Runs the command line, and fails any import that `refused` matches. */
function without(refused: RegExp, args: string[], env = {}) {
  const hooks = scratchDir({
    "register.mjs": 'import { register } from "node:module";\nregister("./hooks.mjs", import.meta.url);',
    "hooks.mjs": `export function resolve(specifier, context, next) {
  if (${refused}.test(specifier)) throw new Error("loaded " + specifier);
  return next(specifier, context);
}`,
  });
  return poise(args, { env: { ...env, NODE_OPTIONS: `--import ${pathToFileURL(join(hooks, "register.mjs"))}` } });
}

it.each([["--help"], ["review", "--help"], ["feat-balance", "fixtures/feat-balance/input_distribution.yaml"]])(
  "%s loads no parser",
  (...args) => {
    expect(without(PARSERS, args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/\w/) });
  },
);

it("an audit does", () => {
  expect(without(PARSERS, ["assess-coupling", "fixtures/bookshop", "--no-report"]).stderr).toContain(
    "loaded @x/codebase",
  );
});

it("a review loads the forge, the reports and the other checks only where it needs them", () => {
  const review = ["review", changedApp(NEW_STATUS)];
  const reviewed = { status: 0, stdout: expect.stringContaining("1 place left behind") };
  expect(without(BEYOND_A_REVIEW, review)).toMatchObject(reviewed);
  expect(without(/^@octokit/, review, { GITHUB_ACTIONS: "true" })).toMatchObject(reviewed);
  expect(without(BEYOND_A_REVIEW, [...review, "--format", "html"]).stderr).toContain("loaded @x/reporters");
});
