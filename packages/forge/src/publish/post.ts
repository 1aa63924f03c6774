import { findCommit, folderPrefix } from "@x/codebase";
import { PoiseError } from "@x/core";
import type { Forge } from "../api/client.js";
import { type KeptComment, keepComment, LONGEST_BODY } from "../api/comments.js";
import { markerOf } from "../api/marker.js";
import { readPullRequest } from "../api/pull-requests.js";
import { linker } from "../links.js";
import type { Publication } from "./publication.js";

/** The review is not of the pull request as it now stands. */
export class OutOfDate extends PoiseError {}

/** `commit` is the one that was reviewed. */
export async function postReview(
  review: Publication,
  { forge, number, dir, commit }: { forge: Forge; number: number; dir: string; commit: string },
): Promise<KeptComment> {
  // Read again: a slow run must not overwrite the review of a later push.
  const { state, head } = await readPullRequest(forge, number);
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
  const prefix = folderPrefix(dir);
  const marker = markerOf("review", prefix);
  const link = linker({ webUrl: forge.address.webUrl, commit, prefix });
  return keepComment(forge, number, marker, review.render(link, LONGEST_BODY - marker.length - 1));
}
