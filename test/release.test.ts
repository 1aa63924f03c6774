// What a release needs, short of installing: that is `npm run test:install`.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { projectRoot } from "./support/cli.js";
import { needProgram } from "./support/forge/needs.js";
import { commit, git, scratchRepo } from "./support/repo.js";

const read = (path: string, dir = projectRoot) => readFileSync(join(dir, path), "utf8");
const names = readdirSync(join(projectRoot, "packages"));
const manifestOf = (name: string, dir = projectRoot) => JSON.parse(read(`packages/${name}/package.json`, dir));
const node = (cwd: string, script: string, ...args: string[]) =>
  spawnSync(process.execPath, [join(projectRoot, script), ...args], { cwd, encoding: "utf8" });
const changeset = (name: string, bump: string) => `---\n"@x/${name}": ${bump}\n---\n\nA change.\n`;

/** The project's manifests and release settings, with every package at 1.0.0. */
function workspace() {
  const settings = ["package.json", "pnpm-workspace.yaml", ".changeset/config.json"];
  return scratchRepo({
    ...Object.fromEntries(settings.map((path) => [path, read(path)])),
    ...Object.fromEntries(
      names.map((name) => [`packages/${name}/package.json`, { ...manifestOf(name), version: "1.0.0" }]),
    ),
  });
}

describe("the root package, which is what a git dependency installs", () => {
  const root = JSON.parse(read("package.json"));

  it("has exactly the packages' third-party dependencies", () => {
    const wanted = names.flatMap((name) => Object.entries(manifestOf(name).dependencies));
    const specs = (entries) => new Set(entries.map((entry) => entry.join("@")));
    expect(specs(Object.entries(root.dependencies))).toEqual(specs(wanted.filter(([name]) => !name.startsWith("@x/"))));
  });

  it("has every package's library and command", () => {
    const bins = names.flatMap((name) =>
      Object.entries(manifestOf(name).bin ?? {}).map(([command, path]) => [command, `./dist/${name}${path.slice(1)}`]),
    );
    expect(root.bin).toEqual(Object.fromEntries(bins));
    expect(Object.keys(root.exports)).toEqual(expect.arrayContaining(names.map((name) => `./${name}`)));
  });
});

it("packages pin their siblings, whose internal exports may change in any release", () => {
  const ranges = names.flatMap((name) =>
    Object.entries(manifestOf(name).dependencies).flatMap(([other, range]) => (other.startsWith("@x/") ? range : [])),
  );
  expect(new Set(ranges)).toEqual(new Set(["workspace:*"]));
});

it.each(["pnpm-lock.yaml", "test/install/pnpm-lock.yaml"])("%s names no registry", (path) => {
  expect(read(path)).not.toMatch(/tarball: /);
});

it.each(["assess-coupling", "improvement-discovery", "feat-balance"])(
  "a changeset for %s bumps it and only what depends on it",
  (skill) => {
    const dir = workspace();
    commit(dir, { ".changeset/one.md": changeset(skill, "minor") });
    const { status, stderr } = node(dir, "node_modules/@changesets/cli/bin.js", "version");
    expect(status, stderr).toBe(0);
    const bumped = names
      .map((name) => [name, manifestOf(name, dir).version])
      .filter(([, version]) => version !== "1.0.0");
    expect(Object.fromEntries(bumped)).toEqual({
      [skill]: "1.1.0",
      reporters: "1.0.1",
      orchestrator: "1.0.1",
      mcp: "1.0.1",
    });
  },
);

describe("the check for a changeset", () => {
  const source = { "packages/core/src/a.ts": "" };

  it.each([
    ["no changeset", source, 1],
    ["another package's changeset", { ...source, ".changeset/new.md": changeset("mcp", "patch") }, 1],
    ["its changeset", { ...source, ".changeset/new.md": changeset("core", "patch") }, 0],
    ["an empty changeset", { ...source, ".changeset/new.md": "---\n---\n" }, 0],
    ["only tests and docs", { "packages/core/src/a.test.ts": "", "packages/core/README.md": "", "docs/a.md": "" }, 0],
  ])("on a change with %s", (_, files, exitCode) => {
    const dir = workspace();
    commit(dir, { ".changeset/earlier.md": changeset("core", "patch") });
    git(dir, "switch", "-qc", "feature");
    commit(dir, files);
    const { status, stderr } = node(dir, "scripts/check-changeset.mjs");
    expect([status, stderr.includes("no changeset: @x/core.")], stderr).toEqual([exitCode, exitCode === 1]);
  });

  it("fails on a base that is not there", () => {
    expect(node(workspace(), "scripts/check-changeset.mjs", "nowhere").status).toBe(2);
  });
});

const actionlint = needProgram("actionlint", "the check of the project's workflows");

it.skipIf(!actionlint)("the workflows are clean to actionlint", () => {
  const { status, stdout, stderr } = spawnSync(actionlint, ["-no-color"], { cwd: projectRoot, encoding: "utf8" });
  expect([status, stdout + stderr]).toEqual([0, ""]);
});
