import { type Change, type Codebase, isWithin, type Repo } from "@x/codebase";
import { compareText, diffLines } from "@x/core";
import { findOtherHolders } from "@x/knowledge";
import { clonesCollector, KEY, LINE, ROW, TOKENS } from "../facts/clones.js";

/** A piece of code that more files hold is an idiom. */
const MOST_HOLDERS = 20;
const MOST_FOR_A_FILE = 3;
const MOST_IN_ALL = 60;

/** For each changed file, the keys of the statements that start on a line which its base lacks. */
export function newStatements({ base, head }: Change, codebase: Codebase, files: readonly string[]): number[][] {
  const [before, after] = [base.snapshot.readAll(files), head.snapshot.readAll(files)];
  return files.flatMap((file) => {
    const linesIn = (texts: typeof before): string[] => String(texts.get(file) ?? "").split("\n");
    const written = new Set(diffLines(linesIn(before), linesIn(after)).written);
    const rows = codebase.factsOf(clonesCollector, file) ?? [];
    const keys = new Set<number>();
    for (let at = 0; at < rows.length; at += ROW)
      if (rows[at + TOKENS] && written.has(rows[at + LINE] as number)) keys.add(rows[at + KEY] as number);
    return keys.size > 0 ? [[...keys]] : [];
  });
}

/** The unchanged files below `scope` from which those statements were most likely copied. */
export async function likelyOriginals(
  repo: Repo,
  change: Change,
  statements: readonly number[][],
  scope: string,
): Promise<string[]> {
  if (statements.length === 0) return [];
  const holders = await findOtherHolders(repo, change);
  const found = statements.flatMap((keys) => {
    const weights = new Map<string, number>();
    for (const paths of keys.map(holders).filter(({ length }) => length <= MOST_HOLDERS))
      for (const path of paths)
        if (isWithin(path, scope)) weights.set(path, (weights.get(path) ?? 0) + 1 / paths.length);
    return likeliest(weights, MOST_FOR_A_FILE);
  });
  return likeliest(new Map(found), MOST_IN_ALL).map(([path]) => path);
}

function likeliest(weights: ReadonlyMap<string, number>, most: number): [string, number][] {
  return [...weights].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])).slice(0, most);
}
