// Code that only moves asks nothing of the places that are like it.
import { groupBy } from "@x/core";
import type { FileChange, Sides } from "../change/sides.js";
import { tellingLinesOf } from "./terms.js";

export interface Moves {
  /** Whether all the `old` lines of a file went to another, and all its `current` ones came from another. */
  isWhole(file: FileChange, old: readonly string[], current: readonly string[]): boolean;
  /** Those of a passage's `old` lines that the change writes again, and those of its `current` ones that it took out. */
  among(old: readonly string[], current: readonly string[]): { left: string[]; came: string[] };
}

/** A line or two may be written here and taken out there by chance. */
const LEAST_LINES = 3;

/** A declaration that moves may gain or lose its `export`. */
const keysOf = (lines: readonly string[]): string[] =>
  lines.map((line) => line.trim().replace(/^export /, "")).filter((line) => /[\p{L}\p{N}]/u.test(line));

export function movedLines(files: readonly FileChange[], { before, after, hunksOf }: Sides): Moves {
  const [taken, written] = [before, after].map((side) => {
    const lines = files.flatMap((file) => {
      const path = side === before ? file.before : file.after;
      const all = path ? tellingLinesOf(side)(path) : [];
      const edited = hunksOf(file).flatMap(({ from, to, at, end }) =>
        side === before ? all.slice(from, to) : all.slice(at, end),
      );
      return keysOf(edited).map((key) => ({ key, file }));
    });
    return groupBy(lines, ({ key }) => key);
  });
  const foundIn = (others: typeof taken, lines: readonly string[]): string[] => {
    const found = keysOf(lines).filter((key) => others?.has(key));
    return found.length >= LEAST_LINES ? found : [];
  };
  return {
    isWhole(own, old, current) {
      const [left, came] = [keysOf(old), keysOf(current)];
      const isIn = (others: typeof taken) => (key: string) => others?.get(key)?.some(({ file }) => file !== own);
      return left.length + came.length >= LEAST_LINES && left.every(isIn(written)) && came.every(isIn(taken));
    },
    among: (old, current) => ({ left: foundIn(written, old), came: foundIn(taken, current) }),
  };
}
