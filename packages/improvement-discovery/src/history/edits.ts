import type { Additions, Snapshot } from "@x/codebase";
import { countBelow, groupBy, memoize } from "@x/core";
import { countEach, meet, type Some, unique } from "../support/collections.js";
import type { Churn } from "./churn.js";
import type { PastCommit } from "./commits.js";

export interface Place {
  file: string;
  line: number;
  endLine?: number;
  symbol?: string;
}

/** Which commits edited which lines of the costliest files. A line that was later rewritten no longer tells. */
export interface Edits {
  /** The commits that edited any of the places, newest first. */
  at(places: readonly Place[]): PastCommit[];
  /** Those that edited two or more of them. */
  across(places: readonly Place[]): PastCommit[];
  /** Those that edited them, and nothing else in their file. */
  onlyAt(places: Some<Place>): PastCommit[];
}

/** Shorter lines, such as `});`, stand everywhere. */
export const TELLING_LINE = /\w{3}/;

/** Lines are known again by their text, which outlasts merges, moves and edits that are not yet committed. */
export function traceEdits(snapshot: Snapshot, churn: Churn | undefined, additions: Additions): Edits {
  const editsIn = memoize((file: string) => {
    const written = additions[file];
    if (!written) return [];
    const texts = (snapshot.read(file) ?? "").split("\n").map((text) => text.trim());
    const linesOf = groupBy(texts.keys(), (index) => texts[index]);
    return (churn?.commitsTo(file) ?? []).map((commit) => ({
      commit,
      lines: [...countEach(written[commit.id] ?? [])]
        .flatMap(([text, times]) => {
          const indexes = linesOf.get(text) ?? [];
          // With more of them in the file than it wrote, there is no telling which are its own.
          return TELLING_LINE.test(text) && indexes.length <= times ? indexes.map((index) => index + 1) : [];
        })
        .sort((a, b) => a - b),
    }));
  });
  const commitsAt = ({ file, line, endLine = line }: Place): PastCommit[] =>
    editsIn(file)
      .filter(({ lines }) => countBelow(lines, endLine + 1) > countBelow(lines, line))
      .map(({ commit }) => commit);
  const newestFirst = (commits: PastCommit[]): PastCommit[] => commits.sort((a, b) => b.time - a.time);
  return {
    at: (places) => newestFirst(unique(places.flatMap(commitsAt))),
    onlyAt: (places) =>
      editsIn(places[0].file)
        .filter(
          ({ lines }) =>
            lines.length > 0 &&
            lines.every((line) => places.some((place) => meet(place, { ...places[0], line, endLine: line }))),
        )
        .map(({ commit }) => commit),
    across: (places) =>
      newestFirst([...countEach(places.flatMap(commitsAt))].flatMap(([commit, count]) => (count > 1 ? commit : []))),
  };
}
