import { isPoiseError, PoiseError } from "@x/core";
import type { WorkflowEvent } from "../actions/event.js";
import { commitOf, currentBranch } from "../checkout.js";
import { type Forge, openForge } from "../forge/client.js";
import { findPullRequest, type PullRequest, readPullRequest } from "../forge/pull-requests.js";

export interface PostFlags {
  pr?: number;
  repo?: string;
  head?: string;
}

/** Where the comment goes, or why it cannot. The failure waits, so that the review still runs and is printed. */
export type Destination = { forge: Forge; pull: PullRequest } | { failure: PoiseError };

export class NoPullRequest extends PoiseError {}

export async function findDestination(dir: string, flags: PostFlags, event: WorkflowEvent): Promise<Destination> {
  try {
    const forge = await openForge({ dir, repo: flags.repo, writer: "--post" });
    const number = flags.pr ?? event.pull_request?.number;
    const pull =
      number === undefined
        ? await findPullRequest(forge, commitOf(dir, flags.head ?? "HEAD"), flags.head ?? currentBranch(dir))
        : await readPullRequest(forge, number);
    if (pull) return { forge, pull };
    const problem = `No open pull request in ${forge.address.repository} holds this commit or branch.`;
    return { failure: new NoPullRequest("not-found", problem, "Push it and open one, or pass --pr NUMBER.") };
  } catch (error) {
    if (isPoiseError(error)) return { failure: error };
    throw error;
  }
}
