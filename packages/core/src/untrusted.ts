// Guards for libraries whose time explodes on input that nobody writes on purpose.

const LONGEST_GLOB = 1000;
const MOST_WILDCARDS = 6;
const LONGEST_RUN = 100;
const LONG_RUN = new RegExp(`(.{1,3}?)\\1{${LONGEST_RUN},}`, "gs");

/** Matching a glob backtracks at each wildcard, and compiling one may not end after a row of backslashes. */
export function isSafeGlob(glob: string): boolean {
  return (
    glob.length <= LONGEST_GLOB &&
    !glob.includes("\\\\\\") &&
    glob.split(",").every((alternative) => (alternative.match(/\*+/g)?.length ?? 0) <= MOST_WILDCARDS)
  );
}

/** A Markdown lexer takes quadratic time on a row of stars, quotes or spaces, whose length means nothing. */
export function cutLongRuns(markdown: string): string {
  return markdown.replace(LONG_RUN, (_, unit: string) => unit.repeat(LONGEST_RUN));
}
