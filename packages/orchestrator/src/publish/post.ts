import { PoiseError, parseOptions } from "@x/core";
import { z } from "zod";
import { type SavedReviewResult, upgradeReview } from "../review/result.js";
import { publicationOf } from "./publication.js";

export interface PostOptions {
  /** The folder that was reviewed. Default: the current one. */
  dir?: string;
  /** Default: the open pull request of this branch. */
  pr?: number;
  /** As `owner/name`. Default: `GITHUB_REPOSITORY`, else the remote `origin`. */
  repo?: string;
  /** Also comment on the lines of the diff, and remove what was mended. */
  lineComments?: boolean;
}

/** Keeps one comment with the review up to date on a pull request, as `poise review --post` does. */
export async function postReview(saved: SavedReviewResult, options: PostOptions = {}): Promise<void> {
  const schema = z.strictObject({
    dir: z.string().min(1).default("."),
    pr: z.int().positive().optional(),
    repo: z.string().optional(),
    lineComments: z.boolean().optional(),
  });
  const settings = parseOptions(schema, options);
  const review = upgradeReview(saved);
  const head = review.architecture.result?.change?.head;
  if (head && !head.commit) {
    const problem = "This is a review of the work tree, and a comment is about a commit.";
    throw new PoiseError("invalid-input", problem, 'Review with head: "HEAD".');
  }
  const { openPublisher } = await import("@x/forge");
  const { publish } = await openPublisher({ ...settings, post: true, log: () => {} });
  await publish(publicationOf(review));
}
