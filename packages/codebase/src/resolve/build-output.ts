import type { BuildPaths } from "../frameworks/build-paths.js";
import type { Package } from "../layout/packages.js";
import { isWithin, joinPath, nameOf, pathBelow } from "../paths.js";
import { SCRIPT_EXTENSION } from "../syntax/language.js";
import type { Tsconfigs } from "./tsconfig.js";

const BUILD_FOLDER = /^\.?(dist|build|out|output|lib|esm?|cjs|umd|types|typings|compiled)([-_.].+)?$/;
const FORMAT_FOLDER =
  /^(esm?|cjs|mjs|umd|commonjs|module|modern|legacy|node|browser|prod|production|dev|development|types|typings|dts|declarations|es\d+|esnext|src|lib)$/;
const OUTPUT_EXTENSION = new RegExp(String.raw`(\.(cjs|esm?|umd|min|modern|module))*(\.d)?${SCRIPT_EXTENSION}$`);
const SOURCE_ROOTS = ["src", "source", "lib", "."];

/**
 * Where the source of `path`, a file in `pkg`, may be, likeliest first. A bundler's config or the tsconfig's `outDir`
 * says for sure. A config may compute its paths, so the usual layouts follow. `path` may hold a `*`.
 */
export function* sourceCandidates(
  pkg: Package,
  path: string,
  tsconfigs: Tsconfigs,
  sources: BuildPaths["sources"],
): Generator<string> {
  const stem = path.replace(OUTPUT_EXTENSION, "");
  const [first = "", ...rest] = pathBelow(stem, pkg.path).split("/");
  const isInBuildFolder = BUILD_FOLDER.test(first);
  const outputs = tsconfigs
    .governing(pkg.path)
    .flatMap(({ outDirs, rootDir }) =>
      outDirs.filter((outDir) => outDir !== pkg.path && isWithin(stem, outDir)).map((outDir) => ({ outDir, rootDir })),
    );
  // Committed build output is not the source, but a hand-written `lib` or `types` is.
  const isOutput =
    /^\.?(dist|build|out)/.test(first) ||
    ((isInBuildFolder || outputs.length > 0) && /\.(d\.[cm]?ts|[cm]?js)$/.test(path));

  const declared = sources.get(stem);
  if (declared) yield declared;
  if (!isOutput) yield* [path, stem];
  for (const { outDir, rootDir } of outputs) {
    if (rootDir) yield joinPath(rootDir, pathBelow(stem, outDir));
    for (const root of SOURCE_ROOTS) yield joinPath(pkg.path, root, pathBelow(stem, outDir));
  }
  for (let segments = rest; isInBuildFolder; segments = segments.slice(1)) {
    for (const root of SOURCE_ROOTS) yield joinPath(pkg.path, root, ...segments);
    const [next = ""] = segments;
    if (!FORMAT_FOLDER.test(next) && next !== nameOf(pkg.path)) break;
  }
  yield* isOutput ? [path, stem] : [joinPath(pkg.path, "src", pathBelow(stem, pkg.path))];
}
