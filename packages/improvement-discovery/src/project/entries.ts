import { type Codebase, folderOf, isWithin, joinPath, nameOf, type Package, pathBelow } from "@x/codebase";
import { memoize } from "@x/core";
import picomatch from "picomatch";
import { unique } from "../support/collections.js";
import { APP_CONFIG, CONVENTIONS, HOSTED_FILES, USUAL_ENTRIES } from "./conventions.js";
import type { Locator } from "./locator.js";
import { withoutReports } from "./reports.js";
import { TEST_FILE } from "./subject-of-test.js";

export interface PackageEntries {
  /** Where it starts: its published modules and its programs. */
  main: string[];
  /** What a script, a host or a framework loads. */
  loaded: string[];
}

const NO_ENTRY_FIELDS =
  /^(files|name|description|keywords|repository|lint-staged|sideEffects|exports|imports|\w*[dD]ependencies)$/;
const NAMES_FILES =
  /\.(html?|mdx|astro|marko|ya?ml|toml|jsonc?|sh|ps1|tf|prisma|ejs|hbs|pug|njk|liquid|php|erb)$|^(Dockerfile|Procfile|Makefile|justfile|\.\w+rc)/i;
const LISTS_FILES =
  /^(package|package-lock|pnpm-lock|npm-shrinkwrap|[jt]sconfig.*|biome|knip|poise|\.eslintrc|.*(baseline|suppressions|report|coverage).*)\.\w+$/;
const CODE_EXTENSION = /\.(?:[cm]?[jt]sx?|vue|svelte)(?![\w.])/;
const PATH_IN_TEXT = new RegExp(`(?<![\\w@$~./-])[\\w@$~./-]{1,200}${CODE_EXTENSION.source}`, "g");
const IMPORT_IN_TEXT = /\b(?:from|import)\s*\(?\s*["']([^"'\n]+)["']/g;
const RUNNER = /(^|[/-])(node|nodemon|tsx|bun|deno|jiti|esno|run|watch|register|dev|electron)$/;
const LARGEST_CONFIG = 200_000;

const sourceOfGlob = memoize((glob: string) => picomatch.makeRe(glob, { dot: true }).source);
/** One glob a line. Most packages have the same ones, so they are compiled once. */
const patternOfGlobs = memoize((globs: string) => new RegExp(globs.split("\n").map(sourceOfGlob).join("|")));
const ANY_FRAMEWORK = new RegExp(CONVENTIONS.map(({ dependency }) => dependency.source).join("|"));

/** `files` are the package's own code files. */
export function entriesOfPackage(
  codebase: Codebase,
  locator: Locator,
  pkg: Package | undefined,
  files: readonly string[],
): PackageEntries {
  const path = pkg?.path ?? ".";
  // `index.test.ts` is no entry, and a test beside a route is no route.
  const candidates = files.filter((file) => codebase.roleOf(file) !== "test" || !TEST_FILE.test(file));
  const matching = (globs: readonly string[], folder = path): string[] => {
    const pattern = patternOfGlobs(globs.join("\n"));
    return candidates.filter((file) => {
      if (!isWithin(file, folder)) return false;
      const below = pathBelow(file, folder);
      return pattern.test(below) || (below.startsWith("src/") && pattern.test(below.slice("src/".length)));
    });
  };
  if (!pkg) return { main: matching(USUAL_ENTRIES), loaded: [] };

  const manifest = joinPath(path, "package.json");
  const named = (value: unknown): string[] =>
    stringsIn(value)
      .flatMap(pathWords)
      .filter((word) => /[./]/.test(word) && /\w$/.test(word) && !word.includes("*"))
      .flatMap((word) => locator.byPath(manifest, word));
  const appConfigs = files.filter((file) => APP_CONFIG.test(file));
  const conventions = conventionsOf(codebase, pkg, appConfigs);
  const others = Object.entries(pkg.manifest).filter(([field]) => !NO_ENTRY_FIELDS.test(field));
  const published = codebase.entriesOf(pkg);
  const hosted = codebase.snapshot.has(joinPath(path, "vercel.json")) ? ["api/**"] : [];
  const byPath = [...HOSTED_FILES, ...hosted, ...conventions.flatMap((convention) => convention.files)];
  const innerApps = unique(appConfigs.map(folderOf)).filter((app) => app !== path);
  return {
    main: [
      ...published.flatMap(({ file, wildcard }) => (wildcard ? [] : file)),
      ...named(pkg.manifest.bin),
      ...matching(USUAL_ENTRIES),
    ],
    loaded: [
      ...published.flatMap(({ file, typesOnly }) => (typesOnly ? [] : file)),
      ...named(others.map(([, value]) => value)),
      // An import resolves under one condition only, and the files of the others are used too.
      ...Object.values(Object(pkg.manifest.imports))
        .map((targets) => unique(named(targets)))
        .flatMap((found) => (found.length > 1 ? found : [])),
      ...matching(byPath),
      ...innerApps.flatMap((app) => matching([...USUAL_ENTRIES, ...byPath], app)),
    ],
  };
}

/** A config tells of its framework too, where the package relies on a dependency that another one declares. */
function conventionsOf(codebase: Codebase, pkg: Package, appConfigs: readonly string[]): typeof CONVENTIONS {
  const root = codebase.packages.find(({ membership }) => membership === "root");
  const configured = appConfigs.flatMap((file) => [
    nameOf(file).replace(/[.-]config\..*/, ""),
    ...(codebase.moduleOf(file)?.imports ?? []).flatMap(({ specifier }) => {
      const target = codebase.resolve(file, specifier);
      return target.kind === "external" ? target.name : [];
    }),
  ]);
  const declared = Object.keys({ ...root?.dependencies, ...pkg.dependencies });
  const names = [...declared, pkg.name ?? "", ...configured].filter((name) => ANY_FRAMEWORK.test(name));
  return CONVENTIONS.filter(({ dependency }) => names.some((name) => dependency.test(name)));
}

/** The code files that pages, templates, workflows and other files that are not code name or import. */
export function namedOutsideCode(codebase: Codebase, locator: Locator): string[] {
  const paths = codebase.snapshot.files.filter(
    (path) => NAMES_FILES.test(nameOf(path)) && !LISTS_FILES.test(nameOf(path)),
  );
  const found = new Set<string>();
  for (const path of paths) {
    const isPage = /\.(mdx|astro|marko|html?)$/.test(path);
    const role = codebase.roleOf(path);
    // A documentation site may run to thousands of pages, and they use what is published.
    if (role === "docs" || role === "generated" || (!isPage && (role === "test" || role === "example"))) continue;
    const text = codebase.snapshot.read(path);
    if (text === undefined || text.length > LARGEST_CONFIG) continue;
    const said = withoutReports(path, text);
    // In MDX, only what stands outside a code block is run.
    const live = path.endsWith(".mdx") ? said.replace(/^(\s*```)[\s\S]*?^\1/gm, "") : said;
    for (const [, specifier = ""] of isPage ? live.matchAll(IMPORT_IN_TEXT) : []) {
      const target = codebase.resolve(path, specifier);
      if (target.kind === "file") found.add(target.file);
    }
    if (path.endsWith(".mdx")) continue;
    const handlers = [...live.matchAll(/\bhandler"?:\s*["']?([\w./-]+)\.\w+/g)].map(([, file]) => `${file}.js`);
    // Looking for the extension alone is many times quicker, and rules out most data files.
    const written = (CODE_EXTENSION.test(live) && live.match(PATH_IN_TEXT)) || [];
    for (const word of new Set([...written, ...handlers])) {
      for (const file of locator.byPath(path, word)) found.add(file);
    }
  }
  return [...found];
}

/** In a command, a word without an extension is a module only after a runner: elsewhere it is a folder to lint or fill. */
function pathWords(text: string): string[] {
  const words = text.split(/[\s"'=;&|,]+/);
  const isRun = (at: number): boolean =>
    RUNNER.test(words.slice(0, at).findLast((word) => !word.startsWith("-")) ?? "");
  return words.length === 1 ? words : words.filter((word, at) => /\.\w+$/.test(word) || isRun(at));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
