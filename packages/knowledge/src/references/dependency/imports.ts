import { isBuiltin } from "node:module";
import {
  folderOf,
  isCodeFile,
  isDeclarationFile,
  isWithin,
  joinPath,
  nameOf,
  packageNameOf,
  pathsBelow,
} from "@x/codebase";
import { code, oncePer } from "@x/core";

import type { Revision } from "../../change/revision.js";

import { isManifest, membersOf } from "../../formats/manifest/index.js";
import { foldersAbove } from "../../formats/shell/commands.js";
import { wordsAsSpelled } from "../../support/words.js";
import type { Proof } from "../proof.js";
import { proofOf } from "../prove.js";
import type { Named, Reference } from "../reference.js";
import { packageOf } from "../understood.js";

type Import = Named & { isType: boolean };

const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/;
/** A runtime or a framework supplies these. */
const SUPPLIED = /^(bun|k6|vscode|(server|client)-only|@(site|theme|theme-original|generated|docusaurus)\/.*)$/;

const SETTINGS = /config|^deno\.jsonc?$|^import_?map\.json$/;
const SAMPLE = 30;

export const dependenciesIn = (file: string, revision: Revision) =>
  membersOf(/^(dev|peer|optional)?dependencies$/i, file, revision);
const typesOf = (name: string): string => `@types/${name.replace(/^@(.*)\//, "$1__")}`;
const filesNaming = (name: string, revision: Revision): string[] => revision.filesWith(...wordsAsSpelled(name));

/** What any package of the repo declares may be hoisted to where all can import it. */
const declaredIn = oncePer(
  ({ codebase }: Revision) => new Set(codebase.packages.flatMap((pkg) => Object.keys(pkg.dependencies))),
);

/** A bundler's config, an import map or a declaration of a module may give the name a meaning. */
function mayBeAlias({ name, file }: Import, revision: Revision): boolean {
  const isSetting = (path: string): boolean =>
    isDeclarationFile(path) || (SETTINGS.test(nameOf(path)) && isWithin(file, folderOf(path)));
  const spelled = (text = ""): boolean => [`"${name}`, `'${name}`, `${name}:`].some((start) => text.includes(start));
  return filesNaming(name, revision).some((path) => path !== file && isSetting(path) && spelled(revision.textOf(path)));
}

/** The package imported this name without declaring it, or relied on hoisting as it now does for this one. */
function wasHabit({ name, isDoubtful: isHoisted }: Import, folder: string, before: Revision): boolean {
  const own = pathsBelow(before.codebase.sourceFiles, folder);
  const sample = isHoisted ? own.filter((_, index) => index % Math.ceil(own.length / SAMPLE) === 0) : [];
  const naming = filesNaming(name, before).filter(
    (file) => isWithin(file, folder) && before.textOf(file)?.includes(name),
  );
  return [...sample, ...naming].some(
    (file) =>
      packageOf(file, before) === folder &&
      imports
        .usesIn(file, before)
        .some(
          (use) =>
            (use.name === name || (isHoisted && use.isDoubtful)) && imports.resolve(use, before).status === "missing",
        ),
  );
}

const imports: Reference<Import, Named> = {
  kind: "dependency",
  // An undeclared import often works, by hoisting. So the old ones are not worth an audit's first lines.
  certainty: { lost: "high", missing: "medium" },
  usesIn(file, revision) {
    const { codebase } = revision;
    if (!isCodeFile(file) || isDeclarationFile(file)) return [];
    return (codebase.moduleOf(file)?.imports ?? []).flatMap(({ specifier, line, names }) => {
      const name = packageNameOf(specifier);
      if (!PACKAGE_NAME.test(name) || isBuiltin(specifier)) return [];
      const found = codebase.resolve(file, specifier);
      if (found.kind !== "external" && !(found.kind === "file" && found.via.startsWith("package"))) return [];

      const isType = names.length > 0 && names.every(({ typeOnly }) => typeOnly);
      return { file, line, name, isType, isDoubtful: found.kind === "file" || declaredIn(revision).has(name) };
    });
  },
  definitionsIn: (file, revision) => (isManifest(file) && dependenciesIn(file, revision)) || [],
  resolve(use, revision, change) {
    const { snapshot, roleOf } = revision.codebase;
    const pkg = revision.codebase.packageOf(use.file);
    const manifests = foldersAbove(use.file).map((folder) => joinPath(folder, "package.json"));
    const lists = manifests.filter(snapshot.has).map((file) => dependenciesIn(file, revision));
    const names = use.isType ? [use.name, typesOf(use.name)] : [use.name];
    const definition = lists.flat().find((each) => each && names.includes(each.name));
    if (definition) return { status: "defined", definition };
    if (!pkg || pkg.name === use.name || lists.includes(undefined) || SUPPLIED.test(use.name))
      return { status: "unknown" };
    const file = joinPath(pkg.path, "package.json");
    const from = { file, line: dependenciesIn(file, revision)?.[0]?.line ?? 1, symbol: "dependencies" };
    const edit = change?.changeOf(use.file);
    if (!change || !edit) return { status: "missing", from: mayBeAlias(use, revision) ? undefined : from };
    // A type that cannot be found fails the build, and never the product.
    const mustDeclare = !use.isType && /^(source|script|config)$/.test(roleOf(use.file)) && !mayBeAlias(use, revision);
    if (mustDeclare && !wasHabit(use, pkg.path, change.before)) return { status: "missing", from };
    return { status: edit.before === use.file ? "missing" : "unknown" };
  },
  usersOf: ({ name, file }, revision) =>
    filesNaming(name, revision).filter(
      (user) => isCodeFile(user) && isWithin(user, folderOf(file)) && revision.textOf(user)?.includes(name),
    ),
  allUsers: ({ codebase }) => codebase.sourceFiles,
  describeLoss: ({ name }, { was }, place) =>
    `${code(was.name)} is gone from ${code(was.file)}; ${place} still imports ${code(name)}`,
  describeMissing: ({ name }, place) => `${code(name)} is now imported, but ${place} does not declare it`,
};

export const dependencies: Proof = { inChange: proofOf(imports).inChange };
