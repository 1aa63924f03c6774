import { isInActions } from "../terminal/workflow-log.js";

/** Where GitHub, GitLab, Bitbucket, Azure, Buildkite and Jenkins name a pull request's target branch. */
const TARGET_BRANCH = [
  "GITHUB_BASE_REF",
  "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
  "BITBUCKET_PR_DESTINATION_BRANCH",
  "SYSTEM_PULLREQUEST_TARGETBRANCH",
  "BUILDKITE_PULL_REQUEST_BASE_BRANCH",
  "CHANGE_TARGET",
];

/** The target of the pull request that a CI service runs for. */
export function pullRequestBase(): string | undefined {
  const branch = TARGET_BRANCH.map((name) => process.env[name]).find(Boolean);
  return branch && `origin/${branch.replace(/^refs\/heads\//, "")}`;
}

/** The default branch that a GitHub workflow's event names. With nothing, the check looks for it itself. */
export async function workflowBase(dir: string): Promise<string | undefined> {
  return isInActions() ? (await import("@x/forge")).workflowDefaultBranch(dir) : undefined;
}
