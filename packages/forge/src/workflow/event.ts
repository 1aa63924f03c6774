import { readFileSync } from "node:fs";
import { messageOf, PoiseError } from "@x/core";
import { z } from "zod";
import { pullRequestSchema } from "../api/pull-requests.js";

const eventSchema = z.object({
  pull_request: pullRequestSchema.optional(),
  merge_group: z.object({ base_sha: z.string() }).optional(),
  repository: z.object({ full_name: z.string().optional(), default_branch: z.string().optional() }).nullish(),
});
export type WorkflowEvent = z.infer<typeof eventSchema>;

/** What set off the workflow. Empty where the runner gives no event. */
export function readWorkflowEvent(): WorkflowEvent {
  const file = process.env.GITHUB_EVENT_PATH;
  if (!file) return {};
  try {
    return eventSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    const reason = error instanceof z.ZodError ? "it is not in GitHub's form" : messageOf(error);
    throw new PoiseError(
      "unreadable",
      `Cannot read the workflow's event from ${file} (${reason}).`,
      "In a container, mount that file. Or unset GITHUB_EVENT_PATH, and pass --base and --pr.",
    );
  }
}
