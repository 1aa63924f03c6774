import { openRepo } from "@x/codebase";
import { parseOptions } from "@x/core";
import { readAdoption } from "./context/adoption.js";
import { assess, type ScoredLink, surveySnapshot } from "./judge/assessment.js";
import { optionsSchema } from "./options.js";

/** For `exam/coupling`: every copy in a repo with its measures, the unlikely ones too. */
export async function measureCopies({ dir }: { dir: string }): Promise<ScoredLink[]> {
  const repo = openRepo(dir, { cache: false, folderOnly: true });
  const snapshot = repo.snapshot();
  const settings = parseOptions(optionsSchema, { dir });
  const run = {
    settings,
    adoption: await readAdoption(snapshot),
    repo,
    controls: {},
    isCutOff: false,
  };
  return (await assess(await surveySnapshot(snapshot, run), run)).scored().filter(({ grounds }) => grounds);
}
