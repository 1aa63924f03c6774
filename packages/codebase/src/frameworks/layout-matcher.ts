import { groupBy, isSafeGlob, memoize } from "@x/core";
import picomatch from "picomatch";
import { isWithin, joinPath, pathBelow } from "../paths.js";

/** One glob a line. Most packages have the same ones, so they are compiled once. */
const patternOf = memoize(
  (globs: string) =>
    new RegExp(
      globs
        .split("\n")
        .map((glob) => picomatch.makeRe(glob, { dot: true }).source)
        .join("|"),
    ),
);
const UPWARD = /^(\.\.\/)*/;

/** Tests a file against globs that start at `folder` or at its `src`. The folder's name may hold brackets, so it is kept out of them. */
export function layoutMatcher(
  folder: string,
  globs: readonly string[],
  except: readonly string[] = [],
): (file: string) => boolean {
  const normal = globs.map((glob) => joinPath(".", glob)).filter(isSafeGlob);
  const parts = [...groupBy(normal, (glob) => UPWARD.exec(glob)?.[0] ?? "")].map(([upward, group]) => ({
    base: joinPath(folder, upward),
    pattern: patternOf(group.map((glob) => glob.slice(upward.length)).join("\n")),
  }));
  const isExcepted = except.length > 0 ? layoutMatcher(folder, except) : () => false;
  return (file) =>
    parts.some(({ base, pattern }) => {
      if (!isWithin(file, base)) return false;
      const below = pathBelow(file, base);
      return pattern.test(below) || (below.startsWith("src/") && pattern.test(below.slice("src/".length)));
    }) && !isExcepted(file);
}
