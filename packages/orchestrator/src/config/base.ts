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

/** The base where no flag names one. With nothing, the check looks for the default branch itself. */
export async function defaultBase(dir: string, configured?: string): Promise<string | undefined> {
  const branch = TARGET_BRANCH.map((name) => process.env[name]).find(Boolean);
  if (branch) return `origin/${branch.replace(/^refs\/heads\//, "")}`;
  return configured ?? (isInActions() ? (await import("@x/forge")).workflowDefaultBranch(dir) : undefined);
}
