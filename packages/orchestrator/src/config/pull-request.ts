/** Where GitHub, GitLab, Bitbucket, Azure, Buildkite and Jenkins name a pull request's target branch. */
const TARGET_BRANCH = [
  "GITHUB_BASE_REF",
  "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
  "BITBUCKET_PR_DESTINATION_BRANCH",
  "SYSTEM_PULLREQUEST_TARGETBRANCH",
  "BUILDKITE_PULL_REQUEST_BASE_BRANCH",
  "CHANGE_TARGET",
];

export function pullRequestBase(): string | undefined {
  const branch = TARGET_BRANCH.map((name) => process.env[name]).find(Boolean);
  return branch && `origin/${branch.replace(/^refs\/heads\//, "")}`;
}
