import { type Codebase, type Commit, changedFiles, type HistoryStep, type Repo } from "@x/codebase";
import { type Diagnostic, maskResult, type RunControls } from "@x/core";
import { createMeasurer, HISTORY_LENGTH } from "../change/measures.js";
import { type Trace, traceChange } from "../change/trace.js";
import { diagnosticsIn } from "../change/warnings.js";
import type { Measures } from "../kinds/kind.js";
import type { RepoSettings } from "../model.js";
import { openCodebase } from "../store/files.js";
import { rolesOf, type View, viewOf } from "../store/scope.js";
import { mayBeText } from "../support/formats.js";
import { type Outcomes, trackOutcomes } from "./outcomes.js";

/** One commit, reviewed against its parent. */
export interface Visit {
  step: HistoryStep;
  traces: Trace[];
  measure(trace: Trace): Measures;
  view: View;
  diagnostics: Diagnostic[];
  /** What is said of this commit, without the secrets that its files hold before or after it. */
  mask<Result>(result: Result): Result;
  watch: Outcomes["watch"];
}

/** Each save lets go of what earlier commits needed. */
const COMMITS_PER_SAVE = 20;

/** Reviews each of these commits against its parent. The oldest comes first. */
export async function* walkHistory(
  repo: Repo,
  steps: readonly HistoryStep[],
  options: RepoSettings & RunControls,
): AsyncGenerator<Visit> {
  const { signal, onProgress } = options;
  const limit = 4 * steps.length + HISTORY_LENGTH;
  const history = (await repo.history(steps.at(-1)?.parent, { limit, signal }))?.commits ?? [];
  const { watch, see } = trackOutcomes();
  const open = (commit: string): Promise<Codebase> =>
    openCodebase(repo, repo.snapshot(commit), { ...rolesOf(options), signal });
  let last: { commit: string; codebase: Codebase } | undefined;
  for (const [done, step] of steps.entries()) {
    onProgress?.({ phase: "Replaying", done, total: steps.length });
    const sides = [
      last?.commit === step.parent ? last.codebase : await open(step.parent),
      await open(step.commit),
    ] as const;
    const [base, head] = [sides[0].whole ?? sides[0], sides[1].whole ?? sides[1]];
    const changed = changedFiles(base.snapshot, head.snapshot, mayBeText);
    const tracing = traceChange({ base, head, changed });
    const { traces, files } = tracing;
    see({ id: step.commit, head, changed, files });

    const view = viewOf(sides[1].snapshot);
    const diagnostics = diagnosticsIn(view, tracing);
    const earlier = history.filter(({ time }: Commit) => time <= step.parentTime).slice(0, HISTORY_LENGTH);
    const mask: Visit["mask"] = (result) =>
      maskResult(
        result,
        sides.map(({ snapshot }) => snapshot),
        changed.map(view.fromRepo),
      );
    yield { step, traces, measure: createMeasurer(tracing, earlier), view, diagnostics, mask, watch };
    if ((done + 1) % COMMITS_PER_SAVE === 0) repo.save();
    last = { commit: step.commit, codebase: sides[1] };
  }
}
