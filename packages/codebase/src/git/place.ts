import { askGit } from "./run.js";

export interface Place {
  /** The top folder of the repository, on disk. */
  root: string;
  /** The path from there, or ".". */
  folder: string;
}

/** The folder's path from the root of its repository, with a closing slash. Empty at the root and outside git. */
export function folderPrefix(dir: string): string {
  return askGit(dir, "rev-parse", "--show-prefix") ?? "";
}

/** A folder outside git stands alone. So does one that its repository ignores. */
export function placeInRepo(dir: string): Place {
  const folder = folderPrefix(dir).slice(0, -1);
  const isPart = folder && askGit(dir, "check-ignore", "--quiet", ".") === undefined;
  const root = isPart && askGit(dir, "rev-parse", "--show-toplevel");
  return root ? { root, folder } : { root: dir, folder: "." };
}
