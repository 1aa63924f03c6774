import { openPublisher, type Publisher, type PublisherOptions } from "@x/forge";
import type { ReviewResult } from "../review/result.js";
import { printStatus } from "../terminal/output.js";
import { isInActions, sendWorkflowCommand } from "../terminal/workflow-log.js";
import { publicationOf } from "./publication.js";

interface ReviewPublisher extends Pick<Publisher, "range"> {
  publish(review: ReviewResult): Promise<void>;
}

export async function openReviewPublisher(options: Omit<PublisherOptions, "log">): Promise<ReviewPublisher> {
  const sendCommand = isInActions() ? sendWorkflowCommand : undefined;
  const { range, publish } = await openPublisher({ ...options, log: printStatus, sendCommand });
  return { range, publish: (review) => publish(publicationOf(review)) };
}
