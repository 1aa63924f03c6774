import { snapshotAround } from "../snapshot/vantage.js";
import { changedFiles } from "./change.js";
import { findCommit } from "./refs.js";
import { readGit, splitAtNul } from "./run.js";

export interface LogEntry {
  commit: string;
  /** The day it was committed, as YYYY-MM-DD in the committer's time zone. */
  date: string;
  title: string;
}

/** At most `count` commits along the first parents of `head`, the oldest first. None outside a repository. */
export function readLog(dir: string, head: string, count: number): LogEntry[] {
  const tip = findCommit(dir, head);
  if (!tip) return [];
  const format = ["-z", "--format=%H %cs %s", "--no-show-signature"];
  const log = readGit(dir, ["log", "--first-parent", "--reverse", `--max-count=${count}`, ...format, tip, "--"]);
  return splitAtNul(log).map((line) => {
    const [commit = "", date = "", ...words] = line.split(" ");
    return { commit, date, title: words.join(" ") };
  });
}

/** Whether one of these files differs from `HEAD`. `git status` would run the filters that the repo's config names. */
export function hasUncommitted(dir: string, isWanted: (path: string) => boolean): boolean {
  return changedFiles(snapshotAround(dir, "HEAD"), snapshotAround(dir), isWanted).some(isWanted);
}
