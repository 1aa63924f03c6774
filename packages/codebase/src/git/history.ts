import { findCommit } from "./refs.js";
import { startGit } from "./run.js";

export interface Commit {
  id: string;
  /** Seconds since the epoch. */
  time: number;
  /** The files below the folder that it touched, under their latest names. */
  files: string[];
}

export interface History {
  /** Newest first, without merges. */
  commits: Commit[];
  shallow: boolean;
}

/**
 * The last `limit` commits up to `head`, or nothing outside a repository. Only renames that leave the content as it was
 * are followed: finding the others is many times slower, and needs blobs that a partial clone lacks.
 */
export async function readHistory(
  dir: string,
  { head = "HEAD", limit = 1000, signal }: { head?: string; limit?: number; signal?: AbortSignal } = {},
): Promise<History | undefined> {
  const tip = findCommit(dir, head);
  if (!tip) return undefined;
  const format = [
    "-z",
    "--format=%x01%H %ct",
    "--name-status",
    "-M100%",
    "--relative",
    "--no-ext-diff",
    "--no-show-signature",
  ];
  const [{ ok, stdout }, shallow] = await Promise.all([
    startGit(dir, ["log", "--no-merges", `--max-count=${limit}`, ...format, tip, "--"], signal),
    startGit(dir, ["rev-parse", "--is-shallow-repository"], signal),
  ]);
  if (!ok) return undefined;

  const commits: Commit[] = [];
  const latestName = new Map<string, string>();
  const fields = stdout.toString().split("\0").values();
  const nextPath = (): string => fields.next().value ?? "";
  for (const field of fields) {
    const marker = field.trimStart();
    if (marker.startsWith("\u0001")) {
      const [id = "", time] = marker.slice(1).split(" ");
      commits.push({ id, time: Number(time), files: [] });
    } else if (marker.startsWith("R")) {
      const [from, to] = [nextPath(), nextPath()];
      latestName.set(from, latestName.get(to) ?? to);
    } else if (marker) {
      const path = nextPath();
      commits.at(-1)?.files.push(latestName.get(path) ?? path);
    }
  }
  return { commits, shallow: shallow.stdout.includes("true") };
}
