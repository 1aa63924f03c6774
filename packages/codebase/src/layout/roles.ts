import { memoize } from "@x/core";
import picomatch from "picomatch";
import { folderOf, nameOf, nearest } from "../paths.js";
import type { Package } from "./packages.js";

/** Everything but `source` is set aside from the product's design. */
export type FileRole =
  "source" | "test" | "example" | "docs" | "script" | "config" | "migration" | "generated" | "vendored" | "ignored";

type Rules = readonly (readonly [RegExp, FileRole])[];

const ANY_FOLDER: Rules = [
  [
    /^(__(tests?\w*|mocks?|fixtures?|snapshots|stories|testfixtures|specs?)__|tests?|e2e|evals|cypress|playwright|fixtures?|mocks?|testing|test-?(utils?|helpers?|data|support|kit))$/i,
    "test",
  ],
  [/^(.+[-_.](tests?|e2e|test-?utils|testing|fixtures|mocks)|(e2e|tests)[-_].+)$/i, "test"],
  [/^(stories|storybook)$/, "example"],
  [/^(_*generated_*|\.generated|_gen)$/, "generated"],
  [/^(third[-_]?party|vendored|bower_components)$/, "vendored"],
  [/^((\w+[-_])?migrations|migration(-scripts)?|seeds?|seeders?)$/, "migration"],
  [/^\.(?!(server|client|well-known)$)./, "config"],
];

/** Inside source code, these words may well name a feature. */
const OUTSIDE_SOURCE: Rules = [
  [/^(specs?)$/, "test"],
  [
    /^(examples?|samples?|demos?|playgrounds?|sandbox(es)?|starters?|bench(marks?)?|.+-(examples?|demo|playground|storybook))$/i,
    "example",
  ],
  [/^(docs?|documentation|.+-docs|docs-.+)$/i, "docs"],
  [/^(scripts?|tooling|(eslint|prettier|tailwind|jest|vitest|ts|typescript)-?(config|plugin|rules).*)$/, "script"],
  [/^(dist|build|out|coverage)$/, "generated"],
  [/^vendor$/, "vendored"],
];

const FILE_NAME: Rules = [
  [
    /[.-](test|spec|e2e|e2e-spec|cy|test-d|mock|mocks|fixtures?|bench|ct)\.\w+$|^(tests?|setup-?tests?|test-?(utils?|helpers?|setup))\.\w+$|^(jest|vitest)[.-]/i,
    "test",
  ],
  [/\.(stories|story|examples?|demo|figma)\.\w+$|^examples\.\w+$/, "example"],
  [/[.-](generated|gen)(\.d)?\.\w+$|[._]pb\.\w+$|^generated\.\w+$/, "generated"],
  [/\.(min|bundle)\.\w+$/, "vendored"],
  [/^seed(s|er)?([.-].+)?\.\w+$/, "migration"],
  [
    /^\.|^(eslint|prettier|postcss|tailwind|vite|webpack|rollup|babel|next|tsup|playwright|drizzle)\.config\./,
    "config",
  ],
];

const TOOL_CONFIG = /[._]config(\.\w+)*\.\w+$|\.conf\.\w+$|^(gulpfile|gruntfile|dangerfile|knexfile|build)\.\w+$/i;
const SOURCE_FOLDER = /^(src|source|app|lib|pages|routes|components|modules|features|server|client)$/;
const DOCS_GENERATOR =
  /^(@docusaurus\/core|vitepress|vuepress|nextra|@astrojs\/starlight|fumadocs-core|mintlify|docus)$/;

function match(rules: Rules, name: string): FileRole | undefined {
  return rules.find(([pattern]) => pattern.test(name))?.[1];
}

interface FolderState {
  role: FileRole;
  inSource: boolean;
}

export interface RoleOptions {
  /** Globs of files or folders to set aside. */
  ignore?: readonly string[];
  /** Globs of folders that hold product code, whatever they and the folders above them are called. */
  include?: readonly string[];
}

/** Tells what a file is for, from its path and the packages around it. */
export function createRoleFinder(
  packages: ReadonlyMap<string, Package>,
  { ignore = [], include = [] }: RoleOptions,
): (path: string) => FileRole {
  const isIgnored = picomatch(
    ignore.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  const isIncluded = picomatch([...include], { dot: true });
  const isMonorepo = [...packages.values()].some(({ membership }) => membership === "workspace");

  const roleOfPackage = (pkg: Package): FileRole | undefined => {
    if (pkg.membership === "excluded") return "ignored";
    const others = Object.keys(pkg.dependencies);
    if (
      others.some((name) => DOCS_GENERATOR.test(name)) &&
      pkg.manifest.exports === undefined &&
      pkg.manifest.main === undefined &&
      !/^(web|app)$/.test(nameOf(pkg.path))
    )
      return "docs";
    return pkg.membership === "standalone" && /(^|\/)templates?([-/]|$)/.test(pkg.path) ? "example" : undefined;
  };
  const roleAtRoot = (name: string): FileRole | undefined => {
    if (name === "tools") return "script";
    return isMonorepo && /^(www|website|site)$/.test(name) ? "docs" : undefined;
  };
  const stateOf: (folder: string) => FolderState = memoize((folder) => {
    if (folder === ".") return { role: "source", inSource: false };
    const name = nameOf(folder);
    const pkg = packages.get(folder);
    if (include.length > 0 && isIncluded(folder)) return { role: "source", inSource: !pkg };
    const above = stateOf(folderOf(folder));
    if (above.role !== "source") return above;
    const byPlace = above.inSource && !pkg ? undefined : match(OUTSIDE_SOURCE, name);
    // A workspace may well have a package called "build".
    const isOneOff =
      (name === "tools" && !pkg && packages.has(folderOf(folder))) ||
      (name === "scripts" && /^(src|server)$/.test(nameOf(folderOf(folder))));
    const byName =
      (isOneOff ? "script" : undefined) ??
      match(ANY_FOLDER, name) ??
      (pkg && byPlace === "generated" ? undefined : byPlace);
    const role = byName ?? (pkg && roleOfPackage(pkg)) ?? (name === folder ? roleAtRoot(name) : undefined) ?? "source";
    return { role, inSource: !pkg && (above.inSource || SOURCE_FOLDER.test(name)) };
  });

  return (path) => {
    if (ignore.length > 0 && isIgnored(path)) return "ignored";
    const { role, inSource } = stateOf(folderOf(path));
    if (role !== "source") return role;
    const byName = match(FILE_NAME, nameOf(path));
    if (byName || inSource) return byName ?? "source";
    const home = nearest(packages, path)?.path ?? ".";
    if (folderOf(path) === home && TOOL_CONFIG.test(nameOf(path))) return "config";
    return /^\/?(public|static)\/.*\.js$/.test(path.slice(home === "." ? 0 : home.length)) ? "vendored" : "source";
  };
}
