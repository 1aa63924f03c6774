import { PoiseError } from "@x/core";
import { askGit, runGit } from "./run.js";

export interface Revision {
  /** What a person calls it. */
  name: string;
  /** Absent for the work tree, and for the nothing before a first commit. */
  commit?: string;
}

const MAIN_BRANCHES = ["main", "master"];
const USUAL_DEFAULT = /^(main|master|develop|dev|trunk|next|canary)$/;
const BEFORE_FIRST_COMMIT: Revision = { name: "an empty repository" };

export function requireRepository(dir: string): void {
  const { ok, complaint, stderr } = runGit(dir, ["rev-parse", "--git-dir"]);
  if (ok) return;
  if (complaint.includes("ENOENT"))
    throw new PoiseError("git-failed", "git was not found.", "Install it and put it on PATH.");
  throw new PoiseError(
    "not-a-repository",
    `A change can only be read from a git repository, and git refuses ${dir} (${complaint}).`,
    trustAdvice(stderr) ?? "Name a folder in a clone, or audit this one with `poise assess-coupling`.",
  );
}

/** Git's own mend for a clone that another user owns, as in a container job. */
export function trustAdvice(stderr: string): string | undefined {
  const command = /git config --global --add safe\.directory .*/.exec(stderr)?.[0];
  return command && `If you trust this clone, run \`${command}\`.`;
}

export function isShallow(dir: string): boolean {
  return askGit(dir, "rev-parse", "--is-shallow-repository") === "true";
}

export function findCommit(dir: string, ref: string): string | undefined {
  if (ref.startsWith("-") || ref.includes("\0")) return undefined;
  const commit = askGit(dir, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  return commit && /^[0-9a-f]+$/.test(commit) ? commit : undefined;
}

export function currentBranch(dir: string): string | undefined {
  return askGit(dir, "symbolic-ref", "--quiet", "--short", "HEAD");
}

export function requireCommit(dir: string, ref: string): string {
  const commit = findCommit(dir, ref);
  if (commit) return commit;
  requireRepository(dir);
  const remote = findCommit(dir, `origin/${ref}`) && `Did you mean "origin/${ref}"?`;
  const fetch = isShallow(dir) && `This clone is shallow. ${fetchAdvice(dir, ref)}`;
  throw new PoiseError(
    fetch ? "base-not-found" : "unknown-ref",
    `"${ref}" names no commit in this repository.`,
    remote || fetch || `Check the spelling. If it is a branch on the remote: ${fetchAdvice(dir, ref)}`,
  );
}

/** Where `head` left `base`, or left the default branch when no base is named. */
export function findMergeBase(dir: string, base: string | undefined, head: string | undefined): Revision {
  const headCommit = head === undefined ? findCommit(dir, "HEAD") : requireCommit(dir, head);
  if (base === undefined ? !headCommit : isParentOfFirstCommit(dir, base)) return BEFORE_FIRST_COMMIT;
  const name = base ?? defaultBase(dir);
  const commit = askGit(dir, "merge-base", requireCommit(dir, name), headCommit ?? "HEAD");
  if (!commit) {
    throw new PoiseError(
      "base-not-found",
      `"${name}" and "${head ?? "HEAD"}" have no commit in common here.`,
      isShallow(dir)
        ? `This clone is shallow. ${fetchAdvice(dir, name)}`
        : "Name the branch that this one left with --base.",
    );
  }
  return pastStaleBranch(dir, { name, commit }, headCommit ?? "HEAD");
}

export function fetchAdvice(dir: string, ref: string): string {
  const branch = ref.replace(/^origin\//, "");
  const isBranch = /^\w[\w./-]*$/.test(branch) && !/^(HEAD|[0-9a-f]{7,})$/.test(branch);
  const refspec = isBranch ? ` ${branch}:refs/remotes/origin/${branch}` : "";
  if (!isShallow(dir)) return `Run \`git fetch origin${refspec}\`.`;
  const rename = isBranch && branch === ref ? ` and pass --base origin/${branch}` : "";
  return `Run \`git fetch --unshallow origin${refspec}\`${rename} (in GitHub Actions, check out with fetch-depth: 0).`;
}

/** Whether `ref` is a branch that `head` could be merged into, rather than a point in its own past. */
export function namesOtherBranch(dir: string, ref: string, head = "HEAD"): boolean {
  // "HEAD" and "@" stand for whichever branch is out.
  const branch = /^(HEAD|@)$/.test(ref) ? undefined : branchOf(dir, ref);
  if (branch === undefined) return false;
  if (USUAL_DEFAULT.test(branch)) return true;
  const own = branchOf(dir, head);
  // Without a branch of its own, as in CI, it goes by the commit.
  return own === undefined ? !isAncestor(dir, head, ref) : own !== branch;
}

export function isAncestor(dir: string, older: string, newer: string): boolean {
  return askGit(dir, "merge-base", "--is-ancestor", "--end-of-options", older, newer) !== undefined;
}

function branchOf(dir: string, ref: string): string | undefined {
  const fullName = findCommit(dir, ref) && askGit(dir, "rev-parse", "--symbolic-full-name", ref);
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(fullName || "")?.[1];
}

function defaultBase(dir: string): string {
  const remotes = askGit(dir, "remote")?.split("\n") ?? [];
  const remote = remotes.includes("origin") ? "origin" : remotes[0] || "origin";
  const remoteHead = askGit(dir, "symbolic-ref", "--quiet", "--short", `refs/remotes/${remote}/HEAD`);
  const usual = MAIN_BRANCHES.map((branch) => `${remote}/${branch}`);
  // A clone of a local checkout takes whichever branch was out there for the default.
  const isOwnBranch = remoteHead !== undefined && !namesOtherBranch(dir, remoteHead);
  const isSingleBranch = askGit(dir, "config", "--get-all", `remote.${remote}.fetch`)?.includes("*") === false;
  const candidates = isOwnBranch
    ? [...usual, ...MAIN_BRANCHES, `${remote}/develop`, isSingleBranch ? undefined : remoteHead]
    : [remoteHead, ...usual, ...MAIN_BRANCHES];
  const found = candidates.find((ref) => ref && findCommit(dir, ref));
  if (found) return found;
  const lack = isShallow(dir) ? "is shallow" : isSingleBranch && "holds only one branch";
  throw new PoiseError(
    "base-not-found",
    "There is no default branch to compare with, such as origin/main.",
    lack
      ? `This clone ${lack}. ${fetchAdvice(dir, "origin/main")} Or name another base with --base.`
      : "Name the base with --base.",
  );
}

function isParentOfFirstCommit(dir: string, ref: string): boolean {
  const child = /^(.+)[~^]1?$/.exec(ref)?.[1];
  const commit = child && findCommit(dir, child);
  if (!commit) return false;
  // The raw commit still names its parent where a shallow clone has cut it off.
  const header = askGit(dir, "cat-file", "commit", commit)?.split("\n\n")[0] ?? "parent ";
  return !/^parent /m.test(header);
}

/** A local branch that trails its upstream would put other people's commits into the change. */
function pastStaleBranch(dir: string, base: Required<Revision>, head: string): Revision {
  if (!/^\w[\w./-]*$/.test(base.name) || !findCommit(dir, `refs/heads/${base.name}`)) return base;
  const name = askGit(dir, "rev-parse", "--abbrev-ref", `${base.name}@{upstream}`) ?? `origin/${base.name}`;
  const upstream = findCommit(dir, name);
  const commit = upstream && askGit(dir, "merge-base", upstream, head);
  if (!commit || commit === base.commit || commit === findCommit(dir, head)) return base;
  return isAncestor(dir, base.commit, commit) ? { name, commit } : base;
}
