import { groupBy, memoize } from "@x/core";

/** A commit of more files is a formatting run, a mass rename or an import. It says nothing about any two of them. */
const MOST_FILES = 50;

interface Touching {
  files: readonly string[];
}

/** Which commits touched which files. Both answers keep the order of the history. */
export interface CommitIndex<Commit> {
  commitsTo(file: string): readonly Commit[];
  commitsToBoth(file: string, other: string): Commit[];
}

export function withoutBulk<Commit extends Touching>(commits: readonly Commit[]): Commit[] {
  return commits.filter(({ files }) => files.length <= MOST_FILES);
}

/** Tells what changes together. Bulk commits are left out. */
export function indexCommits<Commit extends Touching>(commits: readonly Commit[]): CommitIndex<Commit> {
  const touches = withoutBulk(commits).flatMap((commit) =>
    [...new Set(commit.files)].map((file) => ({ file, commit })),
  );
  const byFile = groupBy(touches, ({ file }) => file);
  const commitsTo = memoize((file: string) => byFile.get(file)?.map(({ commit }) => commit) ?? []);
  return {
    commitsTo,
    commitsToBoth: (file, other) => commitsTo(file).filter(({ files }) => files.includes(other)),
  };
}
