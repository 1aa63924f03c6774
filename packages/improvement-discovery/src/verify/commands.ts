import { runInNewContext } from "node:vm";
import { isWithin, joinPath, nameOf, type Snapshot } from "@x/codebase";
import { isSafeGlob, sumOf } from "@x/core";
import picomatch from "picomatch";
import { wordsOfCommand } from "../context/recompute.js";
import { code } from "../support/prose.js";

/** A number, or why there is none. */
export type Answer = number | { reason: string };

const GREP_FLAGS = /^-[rRnEFciwlohH]+$/;
const SHELL_SYNTAX = /^(&&|\|\||;|\d?>.*)$|\$\(/;
/** A pattern from a document may never end. */
const MOST_MILLISECONDS = 5000;
const UNKNOWN: Answer = { reason: "Poise runs no command, and reads only counts by `grep`, `wc -l` and `ls`" };

/** What a counting command would print, worked out from the snapshot. Paths start at the repo's root, or else at `scope`. */
export function countLike(command: string, snapshot: Snapshot, scope: string): Answer {
  const words = wordsOfCommand(command.replace(/\s*\|\s*wc -l\s*$/, ""));
  const isPiped = /\|\s*wc -l\s*$/.test(command);
  const [program, ...rest] = words;
  if (rest.some((word) => word === "|" || SHELL_SYNTAX.test(word))) return UNKNOWN;
  const filesAt = (paths: readonly string[]): string[] | { reason: string } => {
    const found = paths.map((path) =>
      [".", scope].map((base) => matching(snapshot, joinPath(base, path))).find(({ length }) => length > 0),
    );
    const missing = paths.find((_, at) => !found[at]);
    return missing === undefined
      ? found.flatMap((files) => files ?? [])
      : { reason: `${code(missing)} does not exist` };
  };
  if (program === "grep") return grep(rest, isPiped, filesAt, snapshot);
  const isLineCount = (program === "wc" && rest[0] === "-l" && !isPiped) || (program === "cat" && isPiped);
  const paths = rest.filter((word) => word !== "-l" && word !== "<");
  if (paths.length === 0 || paths.some((path) => path.startsWith("-"))) return UNKNOWN;
  const files = filesAt(paths);
  if (!isLineCount && !(program === "ls" && isPiped && rest.every((path) => path.includes("*")))) return UNKNOWN;
  if (!Array.isArray(files)) return files;
  return isLineCount ? sumOf(files, (file) => (snapshot.read(file) ?? "").split("\n").length - 1) : files.length;
}

function matching({ files }: Snapshot, path: string): string[] {
  return path.includes("*") && isSafeGlob(path)
    ? files.filter((file) => picomatch.isMatch(file, path))
    : files.filter((file) => isWithin(file, path));
}

function grep(
  words: readonly string[],
  isPiped: boolean,
  filesAt: (paths: readonly string[]) => string[] | { reason: string },
  snapshot: Snapshot,
): Answer {
  const flags = words.filter((word) => GREP_FLAGS.test(word)).join("");
  const included = words.flatMap((word) => /^--include=(.+)/.exec(word)?.[1] ?? []);
  const [pattern, ...paths] = words.filter((word) => !GREP_FLAGS.test(word) && !word.startsWith("--include="));
  const isCount = isPiped !== flags.includes("c");
  if (pattern === undefined || paths.length === 0 || !isCount || !included.every(isSafeGlob)) return UNKNOWN;
  if ([pattern, ...paths].some((word) => word.startsWith("-")) || pattern.includes("[:")) return UNKNOWN;
  const files = filesAt(paths);
  if (!Array.isArray(files)) return files;
  const texts = files
    .filter((file) => included.length === 0 || picomatch.isMatch(nameOf(file), included))
    .map((file) => snapshot.read(file) ?? "");
  const source = sourceOf(pattern, flags);
  try {
    const regex = new RegExp(flags.includes("w") ? `\\b(?:${source})\\b` : source, flags.includes("i") ? "gi" : "g");
    const countIn = (text: string): number => {
      const matches = text
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => line.match(regex)?.length ?? 0);
      if (flags.includes("l")) return Number(matches.some(Boolean));
      return sumOf(matches, (found) => (flags.includes("o") && isPiped ? found : Math.min(1, found)));
    };
    // The context is only there for its timeout. Nothing of the document is evaluated.
    return runInNewContext("count()", { count: () => sumOf(texts, countIn) }, { timeout: MOST_MILLISECONDS });
  } catch {
    return { reason: `its pattern ${code(pattern)} is invalid, or takes too long` };
  }
}

/** In grep's basic syntax, a backslash gives `+?|(){}` their meaning instead of taking it away. */
function sourceOf(pattern: string, flags: string): string {
  if (flags.includes("F")) return pattern.replace(/[^\w\s]/g, "\\$&");
  const bounded = pattern.replace(/\\[<>]/g, "\\b");
  if (flags.includes("E")) return bounded;
  return bounded.replace(/\\?[+?|(){}]|\\./g, (token) =>
    /^\\[+?|(){}]/.test(token) ? token.slice(1) : token.length === 1 ? `\\${token}` : token,
  );
}
