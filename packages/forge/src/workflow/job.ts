import { appendFileSync } from "node:fs";
import { messageOf } from "@x/core";
import type { LinkTo } from "../links.js";
import type { Publication } from "../publish/publication.js";

/** A step's summary holds 1 MiB, and a UTF-16 unit takes at most three bytes. */
const LONGEST_SUMMARY = 340_000;

/** Writes the job summary, and the step's output `decision`. */
export function writeJobFiles(review: Publication, link: LinkTo | undefined, log: (line: string) => void): void {
  const texts = {
    GITHUB_STEP_SUMMARY: review.render(link, LONGEST_SUMMARY),
    GITHUB_OUTPUT: `decision=${review.decision}`,
  };
  for (const [variable, text] of Object.entries(texts)) {
    const file = process.env[variable];
    try {
      if (file) appendFileSync(file, `${text}\n`);
    } catch (error) {
      log(`warning: Cannot write to ${variable} (${messageOf(error)}). In a container, mount that file.`);
    }
  }
}
