import type { Package } from "../layout/packages.js";
import { isWithin, joinPath, nameOf, pathBelow } from "../paths.js";
import type { Tsconfigs } from "./tsconfig.js";

const BUILD_FOLDER = /^\.?(dist|build|out|output|lib|esm?|cjs|umd|types|typings|compiled)([-_.].+)?$/;
const FORMAT_FOLDER =
  /^(esm?|cjs|mjs|umd|commonjs|module|modern|legacy|node|browser|prod|production|dev|development|types|typings|dts|declarations|es\d+|esnext|src|lib)$/;
const OUTPUT_EXTENSION = /(\.(cjs|esm?|umd|min|modern|module))*(\.d)?\.[cm]?[jt]sx?$/;
const SOURCE_ROOTS = ["src", "source", "lib", "."];

/**
 * Where the source of `path`, a file in `pkg`, may be, likeliest first. The tsconfig's `outDir` says for sure; bundlers
 * keep it in configs that we do not run, so their usual layouts follow. `path` may hold a `*`.
 */
export function sourceCandidates(pkg: Package, path: string, tsconfigs: Tsconfigs): string[] {
  const stem = path.replace(OUTPUT_EXTENSION, "");
  const roots = SOURCE_ROOTS.map((root) => joinPath(pkg.path, root));
  const candidates: string[] = [];
  for (const { outDirs, rootDir } of tsconfigs.governing(pkg.path)) {
    for (const outDir of outDirs.filter((folder) => folder !== pkg.path && isWithin(stem, folder))) {
      for (const root of rootDir ? [rootDir, ...roots] : roots)
        candidates.push(joinPath(root, pathBelow(stem, outDir)));
    }
  }
  const [first = "", ...rest] = pathBelow(stem, pkg.path).split("/");
  if (BUILD_FOLDER.test(first)) {
    for (let segments = rest; ; segments = segments.slice(1)) {
      for (const root of roots) candidates.push(joinPath(root, ...segments));
      const [next = ""] = segments;
      if (!FORMAT_FOLDER.test(next) && next !== nameOf(pkg.path)) break;
    }
  }
  // Committed build output is not the source, but a hand-written `lib` or `types` is.
  const isOutput =
    /^\.?(dist|build|out)/.test(first) || (candidates.length > 0 && /\.(d\.[cm]?ts|[cm]?js)$/.test(path));
  const inPlace = [path, stem];
  return [
    ...new Set(
      isOutput
        ? [...candidates, ...inPlace]
        : [...inPlace, ...candidates, joinPath(pkg.path, "src", pathBelow(stem, pkg.path))],
    ),
  ];
}
