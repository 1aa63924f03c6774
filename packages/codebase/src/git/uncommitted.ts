import { snapshotAround } from "../snapshot/vantage.js";
import { changedFiles } from "./change.js";

/** Whether one of these files differs from `HEAD`. `git status` would run the filters that the repo's config names. */
export function hasUncommitted(dir: string, isWanted: (path: string) => boolean): boolean {
  return changedFiles(snapshotAround(dir, "HEAD"), snapshotAround(dir), isWanted).some(isWanted);
}
