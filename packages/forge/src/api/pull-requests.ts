import { PoiseError } from "@x/core";
import { z } from "zod";
import type { Forge } from "./client.js";

/** In lower case, like a remote's: forges ignore the case of these names. */
const repository = z.object({ full_name: z.string().toLowerCase() });
const end = z.object({ ref: z.string(), sha: z.string(), repo: repository.nullish() });

/** The same in a reply and in a workflow's event. */
export const pullRequestSchema = z.object({
  number: z.int(),
  state: z.string(),
  user: z.object({ login: z.string() }).nullish(),
  base: end,
  head: end,
});
export type PullRequest = z.infer<typeof pullRequestSchema>;

const permission = "pull-requests: read";

export function readPullRequest(forge: Forge, number: number): Promise<PullRequest> {
  const purpose = { action: `read pull request ${number}`, permission };
  return forge.send({ method: "GET", path: `${forge.root}/pulls/${number}`, purpose }, pullRequestSchema);
}

/** The open pull request that ends at `commit`, else the one from this repository's `branch`. */
export async function findPullRequest(
  forge: Forge,
  commit: string | undefined,
  branch: string | undefined,
): Promise<PullRequest | undefined> {
  const purpose = { action: "list the pull requests", permission };
  const open = await forge.list(`${forge.root}/pulls`, { state: "open" }, pullRequestSchema, purpose);
  const atCommit = open.filter(({ head }) => head.sha === commit);
  const onBranch = (pull: PullRequest): boolean => pull.head.ref === branch && !isFromFork(pull);
  const matches = [atCommit.filter(onBranch), atCommit, open.filter(onBranch)].find(({ length }) => length > 0) ?? [];
  if (matches.length <= 1) return matches[0];
  const numbers = matches.map(({ number }) => number).join(", ");
  throw new PoiseError("invalid-option", `Several pull requests hold this change: ${numbers}.`, "Pick one with --pr.");
}

export function isFromFork({ base, head }: PullRequest): boolean {
  return head.repo?.full_name !== base.repo?.full_name;
}
