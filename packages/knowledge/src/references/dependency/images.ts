// A Dockerfile that copies the packages of a workspace one by one must follow what they depend on.
import { folderOf, isWithin, joinPath, matcherOf, type Package } from "@x/codebase";
import { code, isSafeGlob, oncePer } from "@x/core";
import type { Finding } from "../../change/finding.js";
import type { Revision } from "../../change/revision.js";
import type { Sides } from "../../change/sides.js";
import { dockerfile, isDockerfile } from "../../formats/dockerfile/index.js";
import { isManifest } from "../../formats/manifest/index.js";
import type { Recipe } from "../../formats/shell/commands.js";
import type { Proof } from "../proof.js";
import { placeOf } from "../reference.js";
import { dependenciesIn } from "./imports.js";

const INSTALL = /^(p?npm|yarn|bun) (?!.* (-g|--global)\b)(.* )?(i|install|ci|focus)\b|^yarn( -|$)/;
const PRODUCTION = / --(prod|production|omit[= ]dev|only=prod)/;

const membersOf = oncePer(({ codebase }: Revision) =>
  codebase.packages.filter((pkg) => pkg.membership === "workspace"),
);
const dockerfilesOf = oncePer((revision: Revision) => revision.textFiles().filter(isDockerfile));

/** The packages of the workspace that a manifest needs, at any depth, each with the direct dependency that leads to it. */
function needsOf(manifest: string | undefined, withDevelopment: boolean, revision: Revision): Map<Package, string> {
  const needs = new Map<Package, string>();
  const visit = (pkg: Package | undefined, through?: string): void => {
    // What a dependency needs only for its own development is no concern of those who use it.
    const names = Object(withDevelopment && !through ? pkg?.dependencies : pkg?.manifest.dependencies);
    for (const member of membersOf(revision)) {
      if (!member.name || !Object.hasOwn(names, member.name) || needs.has(member)) continue;
      needs.set(member, through ?? member.name);
      visit(member, through ?? member.name);
    }
  };
  if (manifest) visit(revision.codebase.packageOf(manifest));
  return needs;
}

/** Where these copies name the packages one by one, and have a part of the one package but not of the other. */
function gapAmong(
  copies: Recipe["paths"],
  part: string,
  [user, needed]: string[],
  revision: Revision,
): number | undefined {
  const has = (folder = ""): boolean =>
    copies.some(({ path }) => {
      const [source, wanted] = [joinPath(path), joinPath(folder, part)];
      return (
        (isSafeGlob(source) && (source === "." || matcherOf([source])(wanted))) ||
        (isWithin(source, wanted) && !isManifest(source))
      );
    });
  // An install fails even where the one package was all that it had. Its code alone may be a build that holds the rest.
  const members = membersOf(revision).filter(({ path }) => isManifest(part) || path !== user);
  const named = members.flatMap(({ path }) => [path, joinPath(path, part)]);
  return has(user) && !has(needed) ? copies.findLast(({ path }) => named.includes(joinPath(path)))?.line : undefined;
}

/** The install needs a package's manifest, and the build its code. */
function gapIn(file: string, folders: string[], isForProduction: boolean, revision: Revision): number | undefined {
  const gaps = (revision.parse(dockerfile, file)?.stages ?? []).map(({ paths, commands }) => {
    const install = commands.find(({ words }) => INSTALL.test(words.join(" ")));
    if (!isForProduction && PRODUCTION.test(install?.words.join(" ") ?? "")) return undefined;
    const beforeInstall = paths.filter(({ line }) => install && line <= install.line);
    return gapAmong(beforeInstall, "package.json", folders, revision) ?? gapAmong(paths, ".", folders, revision);
  });
  return gaps.find(Boolean);
}

function stateOf(file: string, folders: string[], isForProduction: boolean): Finding["stateIn"] {
  return (later) =>
    !later.isTextFile(file) ? "gone" : gapIn(file, folders, isForProduction, later) ? "lags" : "followed";
}

function gapsFor(manifest: string, { before, after, changeOf }: Sides): Finding[] {
  const known = [...needsOf(changeOf(manifest)?.before, true, before).keys()].map(({ name }) => name);
  const added = [...needsOf(manifest, true, after)].filter(([{ name }]) => !known.includes(name));
  return added.flatMap(([needed, through]) => {
    const { name = "", path } = needed;
    const edited = dependenciesIn(manifest, after)?.find((each) => each.name === through);
    const isForProduction = needsOf(manifest, false, after).has(needed);
    const folders = [folderOf(manifest), path];
    return dockerfilesOf(after).flatMap((file): Finding | [] => {
      const line = gapIn(file, folders, isForProduction, after);
      if (!line || !edited) return [];
      return {
        kind: "dependency",
        basis: "proof",
        // The build may do without a tool or types.
        certainty: isForProduction ? "high" : "medium",
        subject: name,
        edited: placeOf(edited),
        untouched: { file, line },
        difference: (place) =>
          `${code(manifest)} now needs ${code(name)}; ${place} copies the packages one by one, but not ${code(path)}`,
        stateIn: stateOf(file, folders, isForProduction),
      };
    });
  });
}

export const images: Proof = {
  inChange: (sides) => sides.files.flatMap(({ after: file }) => (file && isManifest(file) ? gapsFor(file, sides) : [])),
};
