import type { History } from "@x/codebase";
import { groupBy } from "@x/core";
import type { CouplingFinding } from "../result.js";

/** A larger commit is a sweep, which touches both ends of everything. */
const MOST_FILES = 30;

/** Counts the commits that touched both ends of something that a finding shares. */
export function countCoChanges({ commits }: History): (finding: CouplingFinding) => number {
  const touches = commits
    .filter(({ files }) => files.length <= MOST_FILES)
    .flatMap(({ id, files }) => files.map((file) => ({ id, file })));
  const byFile = groupBy(touches, ({ file }) => file);
  const commitsOf = (file = ""): string[] => byFile.get(file)?.map(({ id }) => id) ?? [];
  return ({ shared }) =>
    new Set(
      shared.flatMap(({ evidence }) => {
        const atOwner = new Set(commitsOf(evidence.at(-1)?.file));
        return evidence.slice(0, -1).flatMap(({ file }) => commitsOf(file).filter((id) => atOwner.has(id)));
      }),
    ).size;
}
