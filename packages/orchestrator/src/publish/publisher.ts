import { openPublisher, type Publisher, type PublisherOptions } from "@x/forge";
import { placeWriter } from "../review/markdown.js";
import { isCutShort, type ReviewResult } from "../review/result.js";
import { printStatus } from "../terminal/output.js";
import { isInActions, sendWorkflowCommand } from "../terminal/workflow-log.js";
import { renderComment } from "./comment.js";
import { notesOf } from "./notes.js";

interface ReviewPublisher extends Pick<Publisher, "range"> {
  publish(review: ReviewResult): Promise<void>;
}

export async function openReviewPublisher(options: Omit<PublisherOptions, "log">): Promise<ReviewPublisher> {
  const sendCommand = isInActions() ? sendWorkflowCommand : undefined;
  const { range, publish } = await openPublisher({ ...options, log: printStatus, sendCommand });
  return {
    range,
    publish: (review) =>
      publish({
        decision: review.decision,
        commit: review.architecture.result?.change?.head.commit,
        render: (link, limit) => renderComment(review, placeWriter(link), limit),
        notes: notesOf(review),
        isPartial: !review.architecture.result || review.smells?.status === "failed" || isCutShort(review),
      }),
  };
}
