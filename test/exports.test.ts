// What a package exports is either in the manual, or used by another package.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { projectRoot } from "./support/cli.js";
import { PACKAGES, PAGES } from "./support/manual.js";

const wordsIn = (texts: string[]) => new Set(texts.join(" ").match(/\w+/g));

/** Without what `export *` passes on, which is how the internal names reach the other packages. */
function exportsOf(name: string, entry: "index" | "internal") {
  const file = join(projectRoot, "packages", name, "src", `${entry}.ts`);
  if (!existsSync(file)) return [];
  const { statements } = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  return statements.filter(ts.isExportDeclaration).flatMap(({ exportClause, isTypeOnly }) => {
    const listed = exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : [];
    return listed.map((each) => ({ name: each.name.text, isType: isTypeOnly || each.isTypeOnly }));
  });
}

function sourcesIn(folder: string) {
  return readdirSync(join(projectRoot, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(ts|mjs)$/.test(path) && !/\.test\.|testing|node_modules/.test(path))
    .map((path) => readFileSync(join(projectRoot, folder, path), "utf8"));
}

const forUsers = PAGES.filter(({ path }) => !/architecture|contributing/.test(path));
const documented = wordsIn(forUsers.flatMap((page) => [...page.spans, ...page.blocks("ts")]));
const declarations = PACKAGES.flatMap((name) =>
  readFileSync(join(projectRoot, `api/${name}.api.md`), "utf8").split("\n"),
);

describe.each(PACKAGES)("@x/%s", (name) => {
  const undocumented = exportsOf(name, "index").filter((each) => !documented.has(each.name));

  it("publishes only the values that the manual names", () => {
    expect(undocumented.filter(({ isType }) => !isType)).toEqual([]);
  });

  it("publishes only the types that the manual names, or another declaration needs", () => {
    const isNeeded = (type: string) =>
      declarations.some((line) => new RegExp(`(?<!export (type|interface) )\\b${type}\\b`).test(line));
    expect(undocumented.filter((each) => each.isType && !isNeeded(each.name))).toEqual([]);
  });

  it("shares only what another package, a command or the exam uses", () => {
    const others = PACKAGES.filter((other) => other !== name).flatMap((other) => sourcesIn(`packages/${other}/src`));
    const users = [...others, ...sourcesIn("exam")].filter(
      (text) => text.includes(`"@x/${name}"`) || text.includes(`packages/${name}/dist`),
    );
    // The commands load their own package through its index, which keeps it in one file.
    const commands = sourcesIn(`packages/${name}/src`).filter((text) => /import\(\s*"\.\.\/index\.js"/.test(text));
    const used = wordsIn([...users, ...commands]);
    expect(exportsOf(name, "internal").filter((each) => !used.has(each.name))).toEqual([]);
  });
});
