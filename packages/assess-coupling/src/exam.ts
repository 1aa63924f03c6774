import { openOptions, runOn } from "./assess.js";
import { assess, type ScoredLink, surveySnapshot } from "./judge/assessment.js";

/** For `exam/coupling`: every copy in a repo with its measures, the unlikely ones too. */
export async function measureCopies({ dir }: { dir: string }): Promise<ScoredLink[]> {
  const opened = openOptions({ dir, cache: false, folderOnly: true });
  const snapshot = opened.repo.snapshot();
  const run = await runOn(snapshot, opened);
  return (await assess(await surveySnapshot(snapshot, run), run)).scored().filter(({ grounds }) => grounds);
}
