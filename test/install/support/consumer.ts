import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { addBookshopChange, bookshop } from "../../support/bookshop.js";
import { projectRoot } from "../../support/cli.js";
import { need } from "../../support/forge/needs.js";
import { scratchDir, writeFiles } from "../../support/repo.js";
import { PACKAGES, readJson, run } from "./run.js";

const tsc = createRequire(join(projectRoot, "package.json")).resolve("typescript/bin/tsc");
const secondNode = need(process.env.POISE_SECOND_NODE, "POISE_SECOND_NODE is not set", "the checks on a second Node");
const NODES = [process.execPath, ...(secondNode ? [secondNode] : [])];

/** Makes `dir` a new project, and runs `npm install` there. */
export function install(dir: string, specs: string[]) {
  writeFiles(dir, { "package.json": { name: "consumer", private: true, type: "module" } });
  return run(dir, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...specs]);
}

/** Every installed copy of every package, as `name@version`. */
export function installedIn(dir: string) {
  return Object.entries(readJson(dir, "package-lock.json").packages)
    .filter(([path]) => path !== "")
    .map(([path, { version }]) => `${path.split("node_modules/").at(-1)}@${version}`);
}

/** Runs a module in the project, and gives back the JSON that it prints. */
export async function evaluate(dir: string, file: string, code: string, node = process.execPath) {
  writeFiles(dir, { [file]: code });
  const { stdout, stderr } = await run(dir, node, [file]);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

function changedShop() {
  const shop = bookshop();
  addBookshopChange(shop);
  return shop;
}

/** As source text. A library reads no poise.yaml, so this holds what the shop's declares. */
export function reviewOfShop() {
  return JSON.stringify({ dir: changedShop(), coupling: { components: { "packages/orders": { subdomain: "core" } } } });
}

/** What every way of installing must give. `scope` is what the libraries' names start with. */
export function itWorksFrom(dir: string, scope: "@x" | "poise") {
  const home = (name: string) => join(dir, "node_modules", scope === "@x" ? "@x" : "poise/dist", name);

  it("links the commands", async () => {
    const { exitCode, stdout, stderr } = await run(dir, "poise", ["review", changedShop()], { reject: false });
    expect([exitCode, stdout.split("\n")[0], stderr]).toEqual([
      1,
      "Review: CHANGES-REQUESTED, with 1 place left behind",
      "",
    ]);
    expect((await run(dir, "poise-mcp", ["--help"])).stdout).toContain("Usage: poise-mcp");
  });

  describe.each(NODES)("on %s", (node) => {
    const poise = (...args: string[]) =>
      run(dir, node, [join(home("orchestrator"), "bin/poise.js"), ...args], { reject: false });

    it("runs every check, and gives from the cache what it gave without", async () => {
      const shop = changedShop();
      const env = { POISE_CACHE_DIR: scratchDir() };
      const args = [join(home("orchestrator"), "bin/poise.js"), "review", shop, "--smells", "--format", "json"];
      const cold = await run(dir, node, args, { reject: false, env });
      expect(JSON.parse(cold.stdout), cold.stderr).toMatchObject({
        decision: "CHANGES-REQUESTED",
        smells: { status: "assessed" },
        diagnostics: [],
      });
      expect(readdirSync(env.POISE_CACHE_DIR)).not.toEqual([]);
      expect((await run(dir, node, args, { reject: false, env })).stdout).toBe(cold.stdout);
      expect((await poise("assess-coupling", shop, "--no-report", "--format", "html")).stdout).toContain("<svg");
      const features = join(projectRoot, "fixtures/feat-balance/input_distribution.csv");
      expect((await poise("feat-balance", features)).stdout).toContain("overall_health:");
    });

    it.each([
      ["import", "load.mjs", "await import"],
      ["require", "load.cjs", "require"],
    ])("loads every library by %s", async (_, file, load) => {
      const code = `
        ${PACKAGES.map((name, index) => `const library${index} = ${load}("${scope}/${name}");`).join("\n")}
        const all = Object.assign({}, ${PACKAGES.map((_, index) => `library${index}`)});
        all.review(${reviewOfShop()}).then((result) => console.log(JSON.stringify({
          decision: result.decision,
          sarif: JSON.parse(all.renderSarif(result)).version,
          functions: [all.isPoiseError, all.readCodebase, all.assessCoupling, all.discoverImprovements,
            all.featBalance, all.createServer, all.openForge].map((value) => typeof value),
        })));`;
      expect(await evaluate(dir, file, code, node)).toEqual({
        decision: "CHANGES-REQUESTED",
        sarif: "2.1.0",
        functions: Array(7).fill("function"),
      });
    });
  });

  it("exports the JSON Schemas", async () => {
    const code = `console.log(JSON.stringify(["orchestrator/poise", "assess-coupling/result"].map(
      (name) => require("${scope}/" + name + ".schema.json").title)))`;
    expect(await evaluate(dir, "schemas.cjs", code)).toEqual(["poise.yaml", "poise assess-coupling --format json"]);
  });

  it("has the types of every library, for ES and CommonJS modules", async () => {
    const source = readFileSync(new URL("./uses-every-library.ts", import.meta.url), "utf8").replaceAll(
      "@x/",
      `${scope}/`,
    );
    const typeRoots = [join(projectRoot, "node_modules/@types")];
    const compilerOptions = { module: "nodenext", strict: true, noEmit: true, types: ["node"], typeRoots };
    writeFiles(dir, {
      "tsconfig.json": { compilerOptions, files: ["use.mts", "use.cts"] },
      "use.mts": source,
      "use.cts": source,
    });
    const { exitCode, stdout } = await run(dir, process.execPath, [tsc], { reject: false });
    expect([exitCode, stdout]).toEqual([0, ""]);
  });
}
