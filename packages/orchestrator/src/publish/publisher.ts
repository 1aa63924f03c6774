import { escapeTerminal, isPoiseError } from "@x/core";
import { readWorkflowEvent, type WorkflowEvent } from "../actions/event.js";
import { annotate, writeJobFiles } from "../actions/job.js";
import { isInActions } from "../actions/log.js";
import { commitOf, folderPrefix } from "../checkout.js";
import { findAddress } from "../forge/address.js";
import { Forbidden } from "../forge/failure.js";
import { type PlaceWriter, placeWriter } from "../forge/links.js";
import { isFromFork } from "../forge/pull-requests.js";
import type { ReviewResult } from "../review/result.js";
import { findDestination, NoPullRequest, type PostFlags } from "./destination.js";
import { OutOfDate, postReview } from "./post.js";
import { type Range, rangeToReview } from "./range.js";

/** Takes a review to where the team sees it: the comment with `--post`, and the job's page in a workflow. */
export interface Publisher {
  range(): Range;
  publish(review: ReviewResult): Promise<void>;
}

export async function openPublisher(dir: string, flags: PostFlags & Range & { post?: boolean }): Promise<Publisher> {
  const event = isInActions() ? readWorkflowEvent() : {};
  const destination = flags.post ? await findDestination(dir, flags, event) : undefined;
  const range = (): Range => rangeToReview(dir, flags, event, destination);

  const post = async (review: ReviewResult): Promise<void> => {
    if (!destination) return;
    if ("failure" in destination) throw destination.failure;
    const { forge, pull } = destination;
    // A review that failed may not have got as far as a commit.
    const triggering = pull.number === event.pull_request?.number ? event.pull_request.head.sha : undefined;
    const commit =
      review.architecture.result?.change?.head.commit ??
      (flags.head ? undefined : triggering) ??
      commitOf(dir, flags.head ?? "HEAD");
    if (!commit) return;
    const { status, url } = await postReview(review, { forge, number: pull.number, dir, commit });
    process.stderr.write(`Comment ${status}: ${escapeTerminal(url)}\n`);
  };

  const publishInJob = async (review: ReviewResult): Promise<void> => {
    writeJobFiles(review, linksOf(review, dir, flags.repo));
    let excuse: string | undefined;
    try {
      await post(review);
    } catch (error) {
      excuse = excuseFor(error, event);
      if (!excuse) throw error;
    } finally {
      const lines = [`${excuse} The review is in the job summary.`];
      annotate(review, folderPrefix(dir), excuse ? [{ level: "warning", title: "Poise: no comment", lines }] : []);
    }
  };
  return { range, publish: isInActions() ? publishInJob : post };
}

/** Why a job could not comment, where that is no fault of the workflow's and should not fail it. */
function excuseFor(error: unknown, { pull_request: pull }: WorkflowEvent): string | undefined {
  if (error instanceof NoPullRequest) return "This run belongs to no open pull request.";
  if (error instanceof OutOfDate && pull) return "The pull request has moved on or closed since this run began.";
  if (!(error instanceof Forbidden) || !pull) return undefined;
  if (isFromFork(pull)) return "The token of a pull request from a fork is read-only.";
  return process.env.GITHUB_ACTOR === "dependabot[bot]" ? "The token of a Dependabot run is read-only." : undefined;
}

function linksOf(review: ReviewResult, dir: string, repo: string | undefined): PlaceWriter {
  const commit = review.architecture.result?.change?.head.commit ?? commitOf(dir, "HEAD");
  try {
    return placeWriter(
      commit ? { webUrl: findAddress(dir, repo).webUrl, commit, prefix: folderPrefix(dir) } : undefined,
    );
  } catch (error) {
    // The summary can do without links.
    if (isPoiseError(error)) return placeWriter();
    throw error;
  }
}
