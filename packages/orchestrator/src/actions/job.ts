import { appendFileSync } from "node:fs";
import { messageOf } from "@x/core";
import type { PlaceWriter } from "../forge/links.js";
import { renderComment } from "../review/comment.js";
import type { ReviewResult } from "../review/result.js";
import { printWarnings } from "../terminal/output.js";
import { type Annotation, annotationCommands, annotationsOf } from "./annotations.js";
import { sendWorkflowCommand } from "./log.js";

/** A step's summary holds 1 MiB, and a UTF-16 unit takes at most three bytes. */
const LONGEST_SUMMARY = 340_000;

/** Writes the job summary, and the step's output `decision`. */
export function writeJobFiles(review: ReviewResult, place: PlaceWriter): void {
  append("GITHUB_STEP_SUMMARY", `${renderComment(review, place, LONGEST_SUMMARY)}\n`);
  append("GITHUB_OUTPUT", `decision=${review.decision}\n`);
}

/** `remarks` are about the run itself, and lead, so that the limit never drops them. */
export function annotate(review: ReviewResult, prefix: string, remarks: readonly Annotation[]): void {
  for (const command of annotationCommands([...remarks, ...annotationsOf(review)], prefix))
    sendWorkflowCommand(command);
}

function append(variable: string, text: string): void {
  const file = process.env[variable];
  try {
    if (file) appendFileSync(file, text);
  } catch (error) {
    const message = `Cannot write to ${variable} (${messageOf(error)}). In a container, mount that file.`;
    printWarnings([{ level: "warning", code: "job-file-unwritable", message }]);
  }
}
