import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { poise } from "../../../../test/support/cli.js";
import { commit, type Files, git, scratchDir, scratchRepo, writeFiles } from "../../../../test/support/repo.js";
import { review } from "./review.js";

function tangled(name: string, branches: number) {
  const checks = Array.from(
    { length: branches },
    (_, n) => `  if (job.step${n} > total) {\n    total = run${n}(job, total);\n  }`,
  );
  return `export function ${name}(job) {\n  let total = 0;\n${checks.join("\n")}\n  return total;\n}\n`;
}

const skip = ["architecture", "left-behind", "rules"];
const barrel = (...files: string[]) => files.map((file) => `export * from "./${file}.js";\n`).join("");
const BASE = {
  "package.json": { name: "jobs", exports: "./src/index.ts" },
  "src/index.ts": barrel("old", "plan"),
  "src/old.ts": tangled("migrate", 40).replaceAll("job", "row"),
  "src/plan.ts": tangled("plan", 3),
};

function changeTo(files: Files, base: Files = BASE) {
  const dir = scratchRepo(base);
  writeFiles(dir, files);
  return dir;
}

async function smellsOf(files: Files, base?: Files) {
  const { smells } = await review({ dir: changeTo(files, base), smells: {} });
  return smells.result.map(({ id }) => id);
}

test("shows the smell that a change introduces, not the old one, and does not block", () => {
  const dir = changeTo({ "src/plan.ts": `\n${tangled("plan", 40)}`, "src/old.ts": `// Old.\n${BASE["src/old.ts"]}` });
  const temp = scratchDir();
  const { status, stdout } = poise(["review", dir, "--smells"], { env: { TMPDIR: temp } });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Review: APPROVED\n.*\nSmells: 1 introduced \(not blocking\)\n/s);
  expect(stdout).toMatch(/\nSmells:\n- src\/plan.ts:2 — god-function: `plan` has .*\n$/);
  expect(readdirSync(temp)).toEqual([]);
  expect(poise(["review", dir]).stdout).not.toContain("Smells");
});

test.each([
  ["a renamed function", { "src/old.ts": BASE["src/old.ts"].replace("migrate", "upgrade") }],
  ["a moved file", { "src/old.ts": null, "src/new.ts": BASE["src/old.ts"], "src/index.ts": barrel("new", "plan") }],
  ["both at once", { "src/old.ts": null, "src/new.ts": tangled("upgrade", 40), "src/index.ts": barrel("new", "plan") }],
  ["one more branch in an old smell", { "src/old.ts": tangled("migrate", 41).replaceAll("job", "row") }],
  ["a function just at the limit", { "src/plan.ts": tangled("plan", 14) }],
  ["prose", { "README.md": "Jobs" }],
])("stays quiet on %s", async (_, files) => {
  expect(await smellsOf(files)).toEqual([]);
});

test("tells a second smell in a file from the first", async () => {
  const files = { "src/old.ts": tangled("restore", 40) + BASE["src/old.ts"] };
  expect(await smellsOf(files)).toEqual(["god-function:src/old.ts#restore"]);
});

test("compares a changed file with those that did not change", async () => {
  const files = { "src/plan.ts": tangled("migrate", 12).replace("export function migrate", "export function plan") };
  expect(await smellsOf(files, { ...BASE, "src/old.ts": tangled("migrate", 12) })).toEqual([
    "duplication:src/old.ts+src/plan.ts",
  ]);
});

test("tells a new file that nothing loads from one that a glob elsewhere loads", async () => {
  const base = { ...BASE, "src/old.ts": 'export const jobs = import.meta.glob("./jobs/*.ts");' };
  const [job, spare] = ["job", "spare"].map((name) => tangled(name, 8).replaceAll("total", `${name}s`));
  expect(await smellsOf({ "src/jobs/job.ts": job, "src/spare.ts": spare }, base)).toEqual(["unused-file:src/spare.ts"]);
  const moved = { "src/spare.ts": null, "src/aside.ts": spare };
  expect(await smellsOf(moved, { ...base, "src/spare.ts": spare })).toEqual([]);
});

test("holds a new import against the layers, without reading what it leads to", async () => {
  const base = { ...BASE, "src/ui/page.ts": "export const page = (;", "src/domain/rule.ts": "export const rule = 1;" };
  const dir = changeTo(
    { "src/domain/rule.ts": 'import { page } from "../ui/page.js";\nexport const rule = page;' },
    base,
  );
  const { smells, diagnostics } = await review({ dir, smells: { layers: ["src/ui", "src/domain"] }, skip });
  expect(smells.result).toMatchObject([{ detector: "cross-layer-import", file: "src/domain/rule.ts" }]);
  expect(diagnostics).toEqual([]);
});

test("takes a base without source for one without smells", async () => {
  expect(await smellsOf(BASE, { "README.md": "Jobs" })).toEqual(["god-function:src/old.ts#migrate"]);
});

test("reads --head rather than the work tree, with the settings of that commit", () => {
  const dir = scratchRepo({ ...BASE, "poise.yaml": "review: { smells: true }\n" });
  const head = commit(dir, { "src/plan.ts": tangled("plan", 40) });
  git(dir, "reset", "-q", "--hard", "HEAD~1");
  const run = (...flags: string[]) => poise(["review", dir, "--head", head, ...flags]).stdout;
  expect(run("--format", "markdown")).toMatch(/\| Smells \| 1 introduced.*\n- `src\/plan.ts:1` — god-function/s);
  expect(run("--skip", "smells")).toContain("Smells: not assessed");
  const lenient = "review: { smells: true }\nimprovement-discovery:\n  thresholds: { godFunctionComplexity: 50 }\n";
  writeFiles(dir, { "poise.yaml": lenient });
  expect(run()).toContain("Smells: 1 introduced");
  expect(run("--config", join(dir, "poise.yaml"))).toContain("Smells: none introduced");
});

test("the check makes no copy of the source, which a kill would leave behind", async () => {
  const temp = scratchDir();
  vi.stubEnv("TMPDIR", temp);
  onTestFinished(() => void vi.unstubAllEnvs());
  const dir = changeTo({ "src/plan.ts": tangled("plan", 40) });
  const seen = new Set<string>();
  const onProgress = () => {
    for (const name of readdirSync(temp)) seen.add(name);
  };
  const { smells } = await review({ dir, smells: {}, onProgress });
  expect(smells.result).toHaveLength(1);
  expect([...seen]).toEqual([basename(dir)]);
});

test("says which changed file it could not read", async () => {
  const dir = changeTo({ "src/plan.ts": `// ${"x".repeat(5 * 2 ** 20)}` });
  const { diagnostics } = await review({ dir, smells: {}, skip });
  expect(diagnostics).toMatchObject([{ file: "src/plan.ts", message: expect.stringContaining("4 MiB") }]);
});
