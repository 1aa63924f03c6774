import type { Repo } from "../repo/repo.js";
import { changedFiles } from "./change.js";

/** Whether one of these files differs from `HEAD`. `git status` would run the filters that the repo's config names. */
export function hasUncommitted(repo: Repo, isWanted: (path: string) => boolean): boolean {
  return changedFiles(repo.snapshot("HEAD"), repo.snapshot(), isWanted).some(isWanted);
}
