import type { RunControls } from "@x/core";
import { assessCoupling, openOptions, runOn } from "./assess.js";
import { auditedSnapshot } from "./io/repo.js";
import { surveySnapshot } from "./judge/assessment.js";
import type { Subdomain } from "./model/levels.js";
import type { CouplingOptions } from "./options.js";
import { renderStarterConfig } from "./render/starter-config.js";
import type { CouplingResult } from "./result.js";
import { rulesKeptBy } from "./rules/propose.js";

interface ConfigDraft {
  audit: CouplingResult;
  /** The text of poise.yaml, with the subdomains that a person has given. */
  render(answers?: ReadonlyMap<string, Subdomain>): string;
}

/** A first config, with the rules that the repo keeps today. */
export async function draftConfig(
  options: Pick<CouplingOptions, "dir" | "files" | "cache"> & RunControls,
): Promise<ConfigDraft> {
  const audit = await assessCoupling({ ...options, output: false });
  // After the audit, the cache has all that this reads.
  const opened = openOptions(options);
  const snapshot = auditedSnapshot(opened.settings, opened.repo);
  const rules = rulesKeptBy(await surveySnapshot(snapshot, await runOn(snapshot, opened)).finally(opened.repo.save));
  return { audit, render: (answers) => renderStarterConfig(audit, answers, rules) };
}
