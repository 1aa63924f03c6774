import { parseOptions, type RunControls } from "@x/core";
import { readAdoption } from "./context/adoption.js";
import { auditedSnapshot, repoFor } from "./io/repo.js";
import { surveySnapshot } from "./judge/assessment.js";
import { type CouplingOptions, optionsSchema } from "./options.js";
import { type ProposedRules, rulesKeptBy } from "./rules/propose.js";

/** The rules for a first config. After an audit, the cache has all that it reads. */
export async function proposeRules({
  signal,
  onProgress,
  ...options
}: Pick<CouplingOptions, "dir" | "files" | "cache"> & RunControls): Promise<ProposedRules> {
  const settings = parseOptions(optionsSchema, options);
  const repo = repoFor(settings);
  const snapshot = auditedSnapshot(settings, repo);
  const run = {
    settings,
    adoption: await readAdoption(snapshot),
    repo,
    controls: { signal, onProgress },
    isCutOff: false,
  };
  return rulesKeptBy(await surveySnapshot(snapshot, run).finally(repo.save));
}
