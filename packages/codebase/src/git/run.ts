import { spawnSync } from "node:child_process";
import { PoiseError } from "@x/core";

interface GitOutcome {
  ok: boolean;
  stdout: Buffer;
  /** Git's own reason, on one line. */
  complaint: string;
}

export function runGit(dir: string, args: readonly string[], input?: string): GitOutcome {
  // A file-system monitor is a program that the repo's config names.
  const { status, stdout, stderr, error } = spawnSync("git", ["-c", "core.fsmonitor=false", "-C", dir, ...args], {
    input,
    maxBuffer: 2 ** 31 - 1,
    env: { ...process.env, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" },
  });
  const complaint = stderr?.toString().trim().split("\n")[0] || error?.message || "";
  return { ok: status === 0, stdout: stdout ?? Buffer.alloc(0), complaint };
}

/** The answer to a question that git may refuse, such as whether a ref exists. */
export function askGit(dir: string, ...args: string[]): string | undefined {
  const { ok, stdout } = runGit(dir, args);
  return ok ? stdout.toString().trim() : undefined;
}

export function readGit(dir: string, args: readonly string[], input?: string): Buffer {
  const { ok, stdout, complaint } = runGit(dir, args, input);
  if (ok) return stdout;
  throw new PoiseError("git-failed", `git ${args[0]} failed (${complaint}).`, "Check the clone with `git fsck`.");
}

export function splitAtNul(output: Buffer): string[] {
  return output.toString().split("\0").filter(Boolean);
}
