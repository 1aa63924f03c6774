import { memoize, PoiseError } from "@x/core";
import { askGit, runGit } from "./run.js";

export interface Revision {
  /** What a person calls it. */
  name: string;
  /** Absent for the work tree, and for the nothing before a first commit. */
  commit?: string;
}

export interface Refs {
  base?: string;
  head?: string;
}

/** The two ends of a change. */
export interface Range {
  /** Where the head left the base. */
  base: Revision;
  head: Revision;
  /** The last commit of the base, which may have moved on since. */
  baseTip?: string;
  /** No base was named. */
  isBaseGuessed: boolean;
}

type CommitFinder = (ref: string) => string | undefined;

const PLAIN_NAME = /^\w[\w./-]*$/;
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

/** Looks up all the `likely` refs with one git process, and any other with one of its own. */
function commitFinder(dir: string, likely: readonly string[]): CommitFinder {
  const refs = likely.filter((ref) => PLAIN_NAME.test(ref));
  const { ok, stdout } = runGit(dir, ["cat-file", "--batch-check"], refs.map((ref) => `${ref}^{commit}\n`).join(""));
  const answers = stdout.toString().split("\n");
  return memoize((ref) =>
    ok && refs.includes(ref) ? /^(\w+) commit /.exec(answers[refs.indexOf(ref)] ?? "")?.[1] : findCommit(dir, ref),
  );
}

/** From where `head` left `base`, or left the default branch when no base is named. */
export function findRange(dir: string, { base, head }: Refs): Range {
  const remote = base === undefined ? defaultRemote(dir) : undefined;
  const names = remote ? usualBases(remote) : [base ?? ""];
  const commitOf = commitFinder(dir, [head ?? "HEAD", ...names, ...names.map((name) => `refs/heads/${name}`)]);
  const commitOrError = (ref: string): string => commitOf(ref) ?? requireCommit(dir, ref);

  const headCommit = head === undefined ? commitOf("HEAD") : commitOrError(head);
  if (!headCommit) requireRepository(dir);
  const end: Revision = head === undefined ? { name: "the work tree" } : { name: head, commit: headCommit };
  const rest = { head: end, isBaseGuessed: base === undefined };
  const name = remote ? headCommit && defaultBase(dir, remote, commitOf) : base;
  if (name === undefined || (!commitOf(name) && isParentOfFirstCommit(dir, name)))
    return { base: BEFORE_FIRST_COMMIT, ...rest };

  const forkFrom = memoize((tip: string) =>
    tip === headCommit ? tip : askGit(dir, "merge-base", tip, headCommit ?? "HEAD"),
  );
  const baseTip = commitOrError(name);
  const commit = forkFrom(baseTip);
  if (!commit) {
    throw new PoiseError(
      "base-not-found",
      `"${name}" and "${head ?? "HEAD"}" have no commit in common here.`,
      isShallow(dir)
        ? `This clone is shallow. ${fetchAdvice(dir, name)}`
        : "Name the branch that this one left with --base.",
    );
  }

  // A local branch that trails its upstream would put other people's commits into the change.
  const isLocal = commit !== headCommit && PLAIN_NAME.test(name) && commitOf(`refs/heads/${name}`);
  const upstream = isLocal && (askGit(dir, "rev-parse", "--abbrev-ref", `${name}@{upstream}`) ?? `origin/${name}`);
  const upstreamTip = upstream && commitOf(upstream);
  const later = upstreamTip && forkFrom(upstreamTip);
  return later && later !== commit && later !== headCommit && isAncestor(dir, commit, later)
    ? { base: { name: upstream, commit: later }, baseTip: upstreamTip, ...rest }
    : { base: { name, commit }, baseTip, ...rest };
}

export function fetchAdvice(dir: string, ref: string): string {
  const branch = ref.replace(/^origin\//, "");
  const isBranch = PLAIN_NAME.test(branch) && !/^(HEAD|[0-9a-f]{7,})$/.test(branch);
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

interface Remote {
  name: string;
  /** Its default branch, as in `origin/main`. */
  head?: string;
}

function defaultRemote(dir: string): Remote {
  const headOf = (name: string): string | undefined =>
    askGit(dir, "symbolic-ref", "--quiet", "--short", `refs/remotes/${name}/HEAD`);
  const head = headOf("origin");
  if (head) return { name: "origin", head };
  const remotes = askGit(dir, "remote")?.split("\n") ?? [];
  const name = remotes.includes("origin") ? undefined : remotes[0];
  return name ? { name, head: headOf(name) } : { name: "origin" };
}

/** The likeliest first. */
function usualBases({ name, head }: Remote): string[] {
  return [...(head ? [head] : []), ...MAIN_BRANCHES.map((branch) => `${name}/${branch}`), ...MAIN_BRANCHES];
}

function defaultBase(dir: string, remote: Remote, commitOf: CommitFinder): string {
  const { name, head } = remote;
  if (head && USUAL_DEFAULT.test(head.slice(name.length + 1)) && commitOf(head)) return head;
  // A clone of a local checkout takes whichever branch was out there for the default.
  const isOwnBranch = head !== undefined && !namesOtherBranch(dir, head);
  const isSingleBranch = (): boolean =>
    askGit(dir, "config", "--get-all", `remote.${name}.fetch`)?.includes("*") === false;
  const candidates = isOwnBranch
    ? [...usualBases({ name }), `${name}/develop`, ...(isSingleBranch() ? [] : [head])]
    : usualBases(remote);
  const found = candidates.find((ref) => commitOf(ref));
  if (found) return found;
  const lack = isShallow(dir) ? "is shallow" : isSingleBranch() && "holds only one branch";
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
