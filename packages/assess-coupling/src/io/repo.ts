import { openRepo, type Repo, type Snapshot, snapshotOfFiles } from "@x/codebase";
import type { CouplingOptions } from "../options.js";

type Target = Pick<CouplingOptions, "dir" | "files" | "head" | "folderOnly" | "cache" | "repo">;

export function repoFor({ dir = ".", files, folderOnly, cache }: Target): Repo {
  return openRepo(dir, { cache: files ? false : cache, folderOnly });
}

/** What an audit with these options reads. */
export function auditedSnapshot(target: Target, repo = target.repo ?? repoFor({ ...target, cache: false })): Snapshot {
  return target.files ? snapshotOfFiles(target.files) : repo.snapshot(target.head);
}
