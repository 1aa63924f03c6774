import { spawnSync } from "node:child_process";

/**
 * The commit that the current change starts from: where the branch left main, or HEAD in a clone without main.
 * If nothing differs from that, the change is the last commit. A clean clone of one commit has no change.
 */
export function baseOfChange(cwd) {
  const git = (...args) => {
    const { status, stdout } = spawnSync("git", args, { cwd, encoding: "utf8" });
    return status === 0 ? stdout.trim() : undefined;
  };
  const start = git("merge-base", "HEAD", "main") ?? git("merge-base", "HEAD", "origin/main") ?? "HEAD";
  const isUnchanged = git("diff", "--quiet", start, "--") !== undefined;
  return isUnchanged ? git("rev-parse", "--verify", "--quiet", "HEAD~1") : start;
}
