import { CODE_EXTENSION, type Codebase, joinPath, layoutMatcher, layoutsOf, nameOf, type Package } from "@x/codebase";
import { unique } from "../support/collections.js";
import { HOSTED_FILES, USUAL_ENTRIES } from "./conventions.js";
import type { Locator } from "./locator.js";
import { withoutReports } from "./reports.js";
import { TEST_FILE } from "./subject-of-test.js";

export interface PackageEntries {
  /** Where it starts: its published modules and its programs. */
  main: string[];
  /** What a script, a host or a framework loads. */
  loaded: string[];
  /** Whether a new file at that path would be served or run. */
  wouldLoad(path: string): boolean;
}

const NO_ENTRY_FIELDS =
  /^(files|name|description|keywords|repository|lint-staged|sideEffects|exports|imports|\w*[dD]ependencies)$/;
const NAMES_FILES =
  /\.(html?|mdx|astro|marko|ya?ml|toml|jsonc?|sh|ps1|tf|prisma|ejs|hbs|pug|njk|liquid|php|erb)$|^(Dockerfile|Procfile|Makefile|justfile|\.\w+rc)/i;
const LISTS_FILES =
  /^(package|package-lock|pnpm-lock|npm-shrinkwrap|[jt]sconfig.*|biome|knip|poise|\.eslintrc|.*(baseline|suppressions|report|coverage).*)\.\w+$/;
const END_OF_PATH = new RegExp(String.raw`${CODE_EXTENSION}(?![\w.])`);
const PATH_IN_TEXT = new RegExp(`(?<![\\w@$~./-])[\\w@$~./-]{1,200}${END_OF_PATH.source}`, "g");
const IMPORT_IN_TEXT = /\b(?:from|import)\s*\(?\s*["']([^"'\n]+)["']/g;
const RUNNER = /(^|[/-])(node|nodemon|tsx|bun|deno|jiti|esno|run|watch|register|dev|electron)$/;
const PAGE = /\.(mdx|astro|marko|html?)$/;
const LARGEST_CONFIG = 200_000;

/** `files` are the package's own code files, and `configs` those of its frameworks. */
export function entriesOfPackage(
  codebase: Codebase,
  locator: Locator,
  pkg: Package | undefined,
  files: readonly string[],
  configs: readonly string[],
): PackageEntries {
  const path = pkg?.path ?? ".";
  // `index.test.ts` is no entry, and a test beside a route is no route.
  const isCandidate = (file: string): boolean => codebase.roleOf(file) !== "test" || !TEST_FILE.test(file);
  const candidates = files.filter(isCandidate);
  const usual = candidates.filter(layoutMatcher(path, USUAL_ENTRIES));
  if (!pkg) return { main: usual, loaded: [], wouldLoad: () => false };

  const manifest = joinPath(path, "package.json");
  const named = (value: unknown): string[] =>
    stringsIn(value)
      .flatMap(pathWords)
      .filter((word) => /[./]/.test(word) && /\w$/.test(word) && !word.includes("*"))
      .flatMap((word) => locator.byPath(manifest, word));
  const apps = layoutsOf(codebase, pkg, configs);
  const matcherOf = (...kinds: ("entries" | "autoImports")[]): ((file: string) => boolean) => {
    const matchers = apps.flatMap(({ folder, layouts }) => [
      layoutMatcher(folder, folder === path ? HOSTED_FILES : [...USUAL_ENTRIES, ...HOSTED_FILES]),
      ...layouts.map((layout) =>
        layoutMatcher(
          folder,
          [...(layout.routes ?? []), ...kinds.flatMap((kind) => layout[kind] ?? [])],
          layout.except,
        ),
      ),
    ]);
    return (file) => matchers.some((matches) => matches(file));
  };
  // An app may take its pages or components from a sibling package.
  const looksOutside = apps.some(({ layouts }) => JSON.stringify(layouts).includes("../"));
  const others = Object.entries(pkg.manifest).filter(([field]) => !NO_ENTRY_FIELDS.test(field));
  const published = codebase.entriesOf(pkg);
  return {
    main: [...published.flatMap(({ file, wildcard }) => (wildcard ? [] : file)), ...named(pkg.manifest.bin), ...usual],
    loaded: [
      ...published.flatMap(({ file, typesOnly }) => (typesOnly ? [] : file)),
      ...named(others.map(([, value]) => value)),
      // An import resolves under one condition only, and the files of the others are used too.
      ...Object.values(Object(pkg.manifest.imports))
        .map((targets) => unique(named(targets)))
        .flatMap((found) => (found.length > 1 ? found : [])),
      ...(looksOutside ? codebase.files.filter(isCandidate) : candidates).filter(matcherOf("entries", "autoImports")),
    ],
    wouldLoad: matcherOf("entries"),
  };
}

/** The code files that pages, templates, workflows and other files that are not code name or import. */
export function namedOutsideCode(codebase: Codebase, locator: Locator): string[] {
  const paths = codebase.snapshot.files.filter((path) => {
    if (!NAMES_FILES.test(nameOf(path)) || LISTS_FILES.test(nameOf(path))) return false;
    const role = codebase.roleOf(path);
    // A documentation site may run to thousands of pages, and they use what is published.
    return role !== "docs" && role !== "generated" && (PAGE.test(path) || (role !== "test" && role !== "example"));
  });
  const found = new Set<string>();
  // From a commit, each single read would cost a process.
  for (const [path, text] of codebase.snapshot.readAll(paths)) {
    if (typeof text !== "string" || text.length > LARGEST_CONFIG) continue;
    const said = withoutReports(path, text);
    // In MDX, only what stands outside a code block is run.
    const live = path.endsWith(".mdx") ? said.replace(/^(\s*```)[\s\S]*?^\1/gm, "") : said;
    for (const [, specifier = ""] of PAGE.test(path) ? live.matchAll(IMPORT_IN_TEXT) : []) {
      const target = codebase.resolve(path, specifier);
      if (target.kind === "file") found.add(target.file);
    }
    if (path.endsWith(".mdx")) continue;
    const handlers = [...live.matchAll(/\bhandler"?:\s*["']?([\w./-]+)\.\w+/g)].map(([, file]) => `${file}.js`);
    // Looking for the extension alone is many times quicker, and rules out most data files.
    const written = (END_OF_PATH.test(live) && live.match(PATH_IN_TEXT)) || [];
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
