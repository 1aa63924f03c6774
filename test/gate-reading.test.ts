import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { bookshop } from "./support/bookshop.js";
import { poise } from "./support/cli.js";
import { INTRUSION, PRIVATE_IMPORT, reviewOf } from "./support/gate.js";
import { commit, git, scratchDir, scratchRepo, writeFiles } from "./support/repo.js";

const ENTRY = "apps/api/src/main.ts";
const include = (glob: string) => `assess-coupling:\n  include: ["${glob}"]`;

describe("what product code imports is product code:", () => {
  it.each(["scripts/a", "fixtures/a", "migrations/a", "generated/a", "__mocks__/a", ".hidden/a", "seed", "a.demo"])(
    "src/%s.ts",
    (name) => {
      const dir = bookshop();
      writeFiles(dir, { [`apps/api/src/${name}.ts`]: INTRUSION, [ENTRY]: `import "./${name}.js";` });
      expect(reviewOf(dir)).toMatchObject({ ids: [PRIVATE_IMPORT], account: { read: 2, unread: [] } });
    },
  );

  it("through another such file, and where only the import is new", () => {
    const dir = bookshop();
    commit(dir, { "apps/api/src/scripts/a.ts": 'import "../mocks/b.js";', "apps/api/src/mocks/b.ts": INTRUSION });
    writeFiles(dir, { [ENTRY]: 'import "./scripts/a.js";' });
    expect(reviewOf(dir, ["--base", "HEAD"]).ids).toEqual([PRIVATE_IMPORT]);
  });

  it("but not what only a test imports, which is named with its setting", () => {
    const dir = bookshop();
    const script = "apps/api/src/scripts/a.ts";
    writeFiles(dir, { [script]: INTRUSION, "apps/api/src/a.test.ts": 'import "./scripts/a.js";' });
    expect(reviewOf(dir)).toMatchObject({ decision: "APPROVED", account: { read: 0, tests: 1, unread: [script] } });
    for (const format of ["text", "markdown"]) {
      const { stdout } = poise(["review", dir, "--format", format]);
      expect(stdout).toContain("1 changed file not read");
      expect(stdout).toMatch(/scripts\/a\.ts.*a script.*assess-coupling\.include/);
      expect(stdout).toContain("Read: 0 of 2 changed code files; 1 test file set aside");
    }
    writeFiles(dir, { "poise.yaml": include("apps/api/src/scripts") });
    expect(reviewOf(dir).ids).toEqual([PRIVATE_IMPORT]);
  });
});

describe("the change", () => {
  it.each([
    ["Dockerfile", "FROM node:20", "FROM node:22"],
    [".env.example", "PORT=", "PORT=\nHOST="],
    ["apps/api/src/site.css", "a { color: red }", "a { color: blue }"],
    ["logo.png", Uint8Array.of(0, 0x80, 13), Uint8Array.of(0, 0x81, 10)],
  ])("holds an edit of only %s, and does not claim to have read it as code", (path, before, after) => {
    const dir = bookshop();
    commit(dir, { [path]: before });
    writeFiles(dir, { [path]: after });
    expect(reviewOf(dir, ["--base", "HEAD"])).toMatchObject({ change: { files: [path] }, account: { other: 1 } });
    const { stdout } = poise(["review", dir, "--base", "HEAD"]);
    expect(stdout).toContain("Change: 1 file,");
    expect(stdout).toContain("Read: 0 of 0 changed code files; 1 other file not read as code");
  });

  it("holds a file that a git filter stores, as LFS does, only once it is edited", () => {
    const dir = bookshop();
    git(dir, "config", "filter.pointer.clean", "git hash-object --stdin");
    commit(dir, { ".gitattributes": "*.psd filter=pointer", "a.psd": "one", "b.psd": "two" });
    writeFiles(dir, { "b.psd": "three" });
    expect(reviewOf(dir, ["--base", "HEAD"]).change.files).toEqual(["b.psd"]);
    commit(dir);
    expect(reviewOf(dir, ["--base", "HEAD~"]).change.files).toEqual(["b.psd"]);
  });
});

describe("a package that depends on a docs library", () => {
  const reviewWith = (folder: string, manifest: object) => {
    const dir = bookshop();
    commit(dir, { [`${folder}/package.json`]: { name: "other", ...manifest } });
    writeFiles(dir, { [`${folder}/src/a.ts`]: INTRUSION });
    return reviewOf(dir, ["--base", "HEAD"]);
  };

  it.each(["fumadocs-core", "vitepress"])("is read where it is an app that uses %s", (library) => {
    const { ids } = reviewWith("apps/admin", { dependencies: { [library]: "1" }, scripts: { build: "next build" } });
    expect(ids).toEqual(["private-import:apps/admin:packages/orders"]);
  });

  it.each([
    ["apps/handbook", { dependencies: { "fumadocs-core": "1" } }],
    ["apps/learn", { dependencies: { "@docusaurus/core": "1" }, scripts: { build: "docusaurus build" } }],
  ])("is set aside, and says so, where it is the docs site %s", (folder, manifest) => {
    expect(reviewWith(folder, manifest).diagnostics).toMatchObject([
      { file: `${folder}/src/a.ts`, message: expect.stringContaining("docs site") },
    ]);
  });
});

describe("a file that looks machine-made", () => {
  it.each([
    ["a long string", `${INTRUSION}\nexport const logo = "${"a=(b);".repeat(5000)}";`],
    ["a long template", `${INTRUSION}\nexport const logo = \`${"a=(b);".repeat(5000)}\`;`],
    ["a string of a million escapes", `${INTRUSION}\nexport const logo = "${"a\\n".repeat(1_000_000)}";`],
    ["a long list", `${INTRUSION}\nexport const table = [${"12345,".repeat(5000)}];`],
    ["a plea not to edit it", `// Do not edit without asking the payments team.\n${INTRUSION}`],
  ])("is read with %s", (_, text) => {
    const dir = bookshop();
    writeFiles(dir, { [ENTRY]: text });
    expect(reviewOf(dir).ids).toEqual([PRIVATE_IMPORT]);
  });

  it.each([
    ["apps/api/src/a.ts", "// @generated\n"],
    ["apps/api/src/a.ts", "// Generated by orval.\n// Do not edit manually.\n"],
    ["apps/api/src/a.gen.ts", ""],
  ])("is named where it is marked (%s %j), and read once it is included", (file, header) => {
    const dir = bookshop();
    writeFiles(dir, { [file]: header + INTRUSION, [ENTRY]: `import "./${file.split("/").at(-1)}";` });
    expect(reviewOf(dir).diagnostics).toMatchObject([
      { code: "file-set-aside", file, message: expect.stringContaining("marks it as generated") },
    ]);
    writeFiles(dir, { "poise.yaml": include(file) });
    expect(reviewOf(dir).ids).toEqual([PRIVATE_IMPORT]);
  });

  it("is read in the change that adds the marker, which neither hides coupling nor removes any", () => {
    const dir = bookshop();
    commit(dir, { [ENTRY]: "" });
    writeFiles(dir, { [ENTRY]: `// @generated\n${INTRUSION}` });
    expect(reviewOf(dir, ["--base", "HEAD"])).toMatchObject({ ids: [PRIVATE_IMPORT], account: { read: 1 } });
    commit(dir, { [ENTRY]: INTRUSION });
    writeFiles(dir, { [ENTRY]: `// @generated\n${INTRUSION}` });
    expect(reviewOf(dir, ["--base", "HEAD"])).toMatchObject({ ids: [], change: { removed: [] } });
  });

  it("is a warning where it is minified", () => {
    const dir = bookshop();
    writeFiles(dir, { [ENTRY]: INTRUSION + "a();".repeat(20_000) });
    expect(reviewOf(dir).diagnostics).toMatchObject([{ level: "warning", code: "minified-file", file: ENTRY }]);
  });
});

describe("content that lies elsewhere is named:", () => {
  const SUB = "packages/sub";
  function withSubmodule() {
    const [dir, other] = [bookshop(), scratchRepo({ "index.ts": INTRUSION })];
    git(dir, "-c", "protocol.file.allow=always", "submodule", "add", "-q", other, SUB);
    commit(dir);
    return dir;
  }
  const named = (file: string) => ({
    account: { unread: [file] },
    diagnostics: [{ level: "warning", code: "nested-repository", file }],
  });

  it("a submodule that is added, on disk or between two refs", () => {
    const dir = withSubmodule();
    for (const flags of [[], ["--head", "HEAD"]]) expect(reviewOf(dir, flags)).toMatchObject(named(SUB));
  });

  it("a submodule that moves to another commit or path, and not one that stays", () => {
    const dir = withSubmodule();
    expect(reviewOf(dir, ["--base", "HEAD"])).toMatchObject({ change: { files: [] }, diagnostics: [] });
    commit(join(dir, SUB), { "more.ts": "" });
    expect(reviewOf(dir, ["--base", "HEAD"])).toMatchObject(named(SUB));
    commit(dir);
    git(dir, "mv", SUB, "packages/moved");
    expect(reviewOf(dir, ["--base", "HEAD"])).toMatchObject(named("packages/moved"));
  });

  it("a submodule that the clone has not checked out", () => {
    const dir = scratchDir();
    git(dir, "clone", "-q", pathToFileURL(withSubmodule()).href, ".");
    expect(reviewOf(dir)).toMatchObject(named(SUB));
    expect(reviewOf(dir, ["--base", "HEAD"]).change.files).toEqual([]);
  });

  it("a nested clone", () => {
    const dir = bookshop();
    git(dir, "clone", "-q", scratchRepo({ "index.ts": INTRUSION }), SUB);
    expect(reviewOf(dir)).toMatchObject(named(SUB));
  });

  it("a link that leaves the repo", () => {
    const dir = bookshop();
    symlinkSync(join(scratchDir({ "a.ts": INTRUSION }), "a.ts"), join(dir, ENTRY));
    expect(reviewOf(dir).diagnostics).toMatchObject([{ code: "link", file: ENTRY }]);
  });
});
