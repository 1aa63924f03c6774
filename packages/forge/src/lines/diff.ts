import { askGit } from "@x/codebase";
import { type Location, PoiseError } from "@x/core";
import { parsePatch, type StructuredPatchHunk } from "diff";

/** The lines of a file's new side that its diff shows, which are the only ones to take a comment. */
interface ShownLines {
  added: number[];
  /** The unchanged lines next to a removal first. */
  context: number[];
}

/** By the file's path in the repository. */
export type Diff = ReadonlyMap<string, ShownLines>;

/** As a forge shows it, whatever the clone's config says. */
const DIFF_OPTIONS = [
  ...["--no-ext-diff", "--no-textconv", "--no-color", "--no-relative", "--src-prefix=a/", "--dst-prefix=b/"],
  ...["--unified=3", "--inter-hunk-context=0", "--diff-algorithm=myers", "--find-renames", "--diff-filter=d"],
];

export function readDiff(dir: string, base: string, head: string): Diff {
  const patch = askGit(dir, "diff", ...DIFF_OPTIONS, "--end-of-options", `${base}...${head}`, "--");
  if (patch === undefined) {
    throw new PoiseError(
      "base-not-found",
      `Cannot comment on lines: git cannot compare the pull request with its base, ${base}.`,
      "Fetch that branch with its history. In a workflow, check out with fetch-depth: 0.",
    );
  }
  return new Map(parsePatch(patch).map(({ newFileName = "", hunks }) => [newFileName.slice(2), shownLines(hunks)]));
}

function shownLines(hunks: readonly StructuredPatchHunk[]): ShownLines {
  const [added, atRemoval, others]: [number[], number[], number[]] = [[], [], []];
  for (const { newStart, lines } of hunks) {
    let line = newStart;
    for (const [index, text] of lines.entries()) {
      const isAtRemoval = [lines[index - 1], lines[index + 1]].some((next) => next?.startsWith("-"));
      if (text.startsWith("+")) added.push(line++);
      else if (text.startsWith(" ")) (isAtRemoval ? atRemoval : others).push(line++);
    }
  }
  return { added, context: [...atRemoval, ...others] };
}

/** A line that the change wrote in one of the places, or else one that the diff shows there. */
export function lineInDiff(diff: Diff, places: readonly Location[]): Location | undefined {
  for (const kind of ["added", "context"] as const) {
    for (const { file, line: first, endLine = first } of places) {
      const line = diff.get(file)?.[kind].find((shown) => shown >= first && shown <= endLine);
      if (line) return { file, line };
    }
  }
  return undefined;
}

/** `file` counts from the repository's root. */
export function lastCommitOfLine(dir: string, head: string, file: string, line: number): string | undefined {
  const path = (askGit(dir, "rev-parse", "--show-cdup") ?? "") + file;
  const options = ["--porcelain", "--no-textconv", "--ignore-revs-file=", `-L${line},${line}`];
  return askGit(dir, "blame", ...options, head, "--", path)?.split(" ")[0];
}
