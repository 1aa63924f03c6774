import { findCommit, folderPrefix } from "@x/codebase";
import { PoiseError } from "@x/core";
import type { Forge } from "../api/client.js";
import { type KeptComment, keepComment, LONGEST_BODY } from "../api/comments.js";
import { markerOf } from "../api/marker.js";
import { type PullRequest, readPullRequest } from "../api/pull-requests.js";
import { linker } from "../links.js";
import type { Publication } from "./publication.js";

/** The review is not of the pull request as it now stands. */
export class OutOfDate extends PoiseError {}

/** A pull request, with the clone and the commit that were reviewed. */
export interface Target {
  forge: Forge;
  pull: PullRequest;
  dir: string;
  commit: string;
}

/** Reads the pull request again: a slow run must not overwrite the review of a later push. */
export async function requireCurrent(target: Target): Promise<Target> {
  const { forge, dir, commit } = target;
  const pull = await readPullRequest(forge, target.pull.number);
  const { number, state, head } = pull;
  if (state !== "open") {
    throw new OutOfDate("invalid-option", `Pull request ${number} is closed, so nothing was posted.`, "Reopen it.");
  }
  // Some services check out a trial merge, whose second parent is the pull request.
  if (head.sha !== commit && head.sha !== findCommit(dir, `${commit}^2`)) {
    throw new OutOfDate(
      "invalid-option",
      `Pull request ${number} ends at ${head.sha.slice(0, 7)}, but the review is of ${commit.slice(0, 7)}, so nothing was posted.`,
      "Push or pull, and run again.",
    );
  }
  return { ...target, pull };
}

export function postReview(review: Publication, { forge, pull, dir, commit }: Target): Promise<KeptComment> {
  const prefix = folderPrefix(dir);
  const marker = markerOf("review", prefix);
  const link = linker({ webUrl: forge.address.webUrl, commit, prefix });
  return keepComment(forge, pull.number, marker, review.render(link, LONGEST_BODY - marker.length - 1));
}
