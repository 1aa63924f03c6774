import { remoteOf, remotesOf } from "../remotes.js";
import { readWorkflowEvent } from "./event.js";

/** The default branch as a workflow's event names it. `actions/checkout` leaves no `origin/HEAD` to tell it by. */
export function workflowDefaultBranch(dir: string): string | undefined {
  const { full_name: name, default_branch: branch } = readWorkflowEvent().repository ?? {};
  if (!branch) return undefined;
  const remotes = remotesOf(dir);
  const remote = remoteOf(remotes, name);
  // A job may check out another repository than its own.
  if (name && remotes.length > 0 && !remote) return undefined;
  return `${remote?.name ?? "origin"}/${branch}`;
}
