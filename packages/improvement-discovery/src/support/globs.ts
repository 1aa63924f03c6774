import { joinPath } from "@x/codebase";
import picomatch from "picomatch";

/** Tests a file against the user's globs, each of which may also name a folder. */
export function pathMatcher(globs: readonly string[]): (file: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = picomatch(
    globs.flatMap((glob) => [joinPath(".", glob), joinPath(".", glob, "**")]),
    { dot: true },
  );
  return (file) => matches(file);
}
