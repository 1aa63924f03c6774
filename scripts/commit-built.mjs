// Makes a commit that holds the assembled packages and no source, and prints its id. The action, and an install from a
// git URL, then have nothing to build. No branch, and nothing that is staged, changes.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const KEPT = ["LICENSE", "action.yml", "action", "dist", "pnpm-lock.yaml"];

const git = (args, options) => execFileSync("git", args, { encoding: "utf8", ...options }).trim();

if (git(["status", "--porcelain"])) {
  console.error(
    "There are uncommitted changes, so the built commit could not say what it was built from. Commit them.",
  );
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), "poise-built-"));
try {
  const tree = join(scratch, "tree");
  for (const path of KEPT) cpSync(path, join(tree, path), { recursive: true });
  // npm installs the development dependencies of a git dependency that has a build script.
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: undefined };
  writeFileSync(join(tree, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);

  const GIT_DIR = git(["rev-parse", "--absolute-git-dir"]);
  const env = { ...process.env, GIT_DIR, GIT_WORK_TREE: tree, GIT_INDEX_FILE: join(scratch, "index") };
  git(["add", "--force", "."], { cwd: tree, env });
  const message = `Build ${git(["rev-parse", "HEAD"])}`;
  console.log(git(["commit-tree", git(["write-tree"], { cwd: tree, env }), "-m", message]));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
