import { cpSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "./cli.js";
import { commit, git, scratchDir } from "./repo.js";

/** The sample shop, committed on `main` in `folder` of a new repo, with the branch `feature` checked out. */
export function bookshop(folder = ".") {
  const dir = scratchDir();
  cpSync(join(projectRoot, "fixtures/bookshop"), join(dir, folder), { recursive: true });
  git(dir, "init", "-q", "--template=", "-b", "main");
  commit(dir);
  git(dir, "checkout", "-q", "-b", "feature");
  return dir;
}

export function addBookshopChange(dir: string) {
  cpSync(join(projectRoot, "fixtures/bookshop-change"), dir, { recursive: true });
}
