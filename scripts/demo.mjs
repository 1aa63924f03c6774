// Puts the sample shop into a scratch repo, adds a change on a branch, and runs `poise review` on it.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const dir = mkdtempSync(join(tmpdir(), "poise-demo-"));
const settings = ["user.name=demo", "user.email=demo@example.invalid", "commit.gpgsign=false"];
const git = (...args) =>
  execFileSync("git", ["-C", dir, ...settings.flatMap((setting) => ["-c", setting]), ...args], { stdio: "pipe" });

try {
  cpSync(inProject("fixtures/bookshop"), dir, { recursive: true });
  git("init");
  git("checkout", "-B", "main");
  git("add", "-A");
  git("commit", "--no-verify", "-m", "Open the shop");
  git("checkout", "-b", "refund-preview");
  cpSync(inProject("fixtures/bookshop-change"), dir, { recursive: true });

  const args = ["review", dir, "--base", "main", "--no-cache", ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, [inProject("packages/orchestrator/dist/cli.js"), ...args], {
    stdio: "inherit",
  });
  // Exit 1 asks for changes, which is what the demo is there to show.
  process.exitCode = status === 1 ? 0 : (status ?? 2);
} finally {
  rmSync(dir, { recursive: true, force: true });
}
