// Custom properties are spelled alike in stylesheets, style blocks, strings and style objects, so they are found as text.
import type { Package } from "@x/codebase";
import { code, memoize, oncePer } from "@x/core";
import type { Finding } from "../../change/finding.js";
import { isLive } from "../../change/live.js";
import type { Revision } from "../../change/revision.js";
import type { Sides } from "../../change/sides.js";
import { matchesIn, withoutComments } from "../../support/matches.js";
import { describeLossOf } from "../describe-loss.js";
import { proofOf } from "../prove.js";
import type { Named, Resolution } from "../reference.js";
import { isRebuilt, withDoubts } from "./doubt.js";

const MAY_STYLE = /\.(p?css|s[ac]ss|less|styl|[cm]?[jt]sx?|vue|svelte|astro|html)$/;
/** A `var()` without a fallback, Tailwind's `bg-(--name)`, or a read from code. */
const USE = /(?:\bvar\(\s*|\w-\(|\bgetPropertyValue\(\s*["'`])(?<name>--[\w-]+)["'`]?\s*\)/g;
/** A declaration, `@property`, Svelte's `--name=`, `setProperty`, or the `variable` of a font. */
const DEFINITION =
  /(?:(?<![\w&-])(?=--[\w-]+(?:["'`](?: as \w+)?\]?)?\s*:|--[\w-]+=["{])|@property\s+|\sstyle:|\b(?:setProperty\(|variable:)\s*["'`])(?<name>--[A-Za-z_][\w-]*)(?![\w$-])/g;
/** Infima's, Bootstrap's and Tailwind's, which are not named after their packages. */
const OF_LIBRARIES = /^--(ifm|bs|tw)-/;
const TAILWIND_THEME =
  /^--(spacing|font-(sans|serif|mono)|color-(white|black|[a-z]+-(50|[1-9]00|950))|(radius|text|shadow|blur|container|breakpoint)-(\d?x[sl]|sm|md|lg|base))$/;

function namesIn(pattern: RegExp): (file: string, revision: Revision) => Named[] {
  const readerOf = oncePer((revision: Revision) =>
    memoize((file: string): Named[] => {
      const text = MAY_STYLE.test(file) && revision.isTextFile(file) ? (revision.textOf(file) ?? "") : "";
      if (!text.includes("--") || !isLive(file, revision)) return [];
      return matchesIn(withoutComments(text), pattern).map(({ groups: { name = "" }, line }) => ({ file, line, name }));
    }),
  );
  return (file, revision) => readerOf(revision)(file);
}
const [usesIn, definitionsIn] = [namesIn(USE), namesIn(DEFINITION)];

/** By the words that their names start with. */
const definitionsNear = oncePer((revision: Revision) =>
  memoize((word: string): Named[] => {
    const files = revision.filesWith(word).filter((file) => MAY_STYLE.test(file));
    revision.preload(files);
    return files.flatMap((file) => definitionsIn(file, revision)).filter(({ name }) => name.startsWith(word));
  }),
);

/** Two apps of one repo do not share a page. */
function canReach(user: Package | undefined, home: Package | undefined): boolean {
  if (!user || !home || user === home || [user.path, home.path].includes(".")) return true;
  const isLibrary = ({ manifest }: Package): boolean => "exports" in manifest || "main" in manifest;
  return (
    isLibrary(home) ||
    isLibrary(user) ||
    String(home.name) in user.dependencies ||
    String(user.name) in home.dependencies
  );
}

/** A library names its properties after itself, as `@mantine/core` does with `--mantine-`. */
function isOfLibrary(name: string, dependencies: Package["dependencies"] = {}): boolean {
  const family = name.split("-")[2];
  const isNamesake = ([dependency, range]: [string, unknown]): boolean =>
    new RegExp(`^@${family}[/-]`).test(dependency) && !/^(workspace:|\*)/.test(String(range));
  const isOfTheme = "tailwindcss" in dependencies && TAILWIND_THEME.test(name);
  return isOfTheme || OF_LIBRARIES.test(name) || Object.entries(dependencies).some(isNamesake);
}

function resolve(use: Named, revision: Revision, change?: Sides): Resolution<Named> {
  const { file, name } = use;
  const { packageOf } = revision.codebase;
  const reachable = (start: string): Named[] =>
    definitionsNear(revision)(start).filter((each) => canReach(packageOf(file), packageOf(each.file)));
  const definition = reachable(name).find((each) => each.name === name);
  if (definition) return { status: "defined", definition };
  if (isOfLibrary(name, packageOf(file)?.dependencies))
    return { status: change && resolve(use, change.before).status === "defined" ? "missing" : "unknown" };
  // It belongs with those that differ from it in the last word.
  return { status: "missing", from: reachable(name.replace(/(?<=\w-)[^-]+$/, ""))[0] };
}

/** Nobody renames what overrides a library's property, since the name is the library's. */
function isRenamed({ edited: { file, line }, subject }: Finding, { before, after, pathBefore }: Sides): boolean {
  const old = new Set(definitionsIn(pathBefore(file), before).map(({ name }) => name));
  return old.has(subject) && definitionsIn(file, after).some((each) => each.line === line && !old.has(each.name));
}

/** Where the two files lean on properties from outside the repo, what the change took away may have overridden one. */
function mayBeFromOutside(finding: Finding, sides: Sides): boolean {
  if (isRenamed(finding, sides)) return false;
  const { edited, untouched } = finding;
  const { before, after, pathBefore } = sides;
  if (isOfLibrary(finding.subject, after.codebase.packageOf(untouched.file)?.dependencies)) return true;
  const uses = [edited, untouched].flatMap(({ file }) => usesIn(pathBefore(file), before));
  const distinct = [...new Map(uses.map((use) => [use.name, use])).values()];
  return distinct.filter((use) => resolve(use, before).status === "missing").length > distinct.length / 4;
}

export const customProperties = withDoubts(
  proofOf({
    kind: "style",
    certainty: { lost: "medium", missing: "medium" },
    usesIn,
    definitionsIn,
    resolve,
    usersOf: ({ name }, revision) => revision.filesWith(name),
    allUsers: (revision) => revision.filesWith("var").filter((file) => MAY_STYLE.test(file)),
    describeLoss: describeLossOf("custom property", "reads"),
    describeMissing: ({ name }, place) =>
      `The custom property ${code(name)} is read without a fallback, but neither ${place} nor any other file sets it`,
  }),
  isRebuilt,
  mayBeFromOutside,
);
