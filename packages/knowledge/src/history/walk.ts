import {
  type Commit,
  changedFiles,
  createTextMemory,
  findTip,
  nameOf,
  placeInRepo,
  readHistory,
  type Snapshot,
  type Step,
  seenFrom,
  snapshotOfRef,
} from "@x/codebase";
import { type Diagnostic, maskResult, type RunControls } from "@x/core";
import { createMeasurer, HISTORY_LENGTH } from "../change/measures.js";
import { type Trace, traceChange } from "../change/trace.js";
import { diagnosticsIn } from "../change/warnings.js";
import type { Measures } from "../kinds/kind.js";
import type { RepoSettings } from "../model.js";
import type { Library } from "../store/library.js";
import { findScope, rolesOf, type View, viewOf } from "../store/scope.js";
import { mayBeText } from "../support/formats.js";
import { type Outcomes, trackOutcomes } from "./outcomes.js";

/** One commit, reviewed against its parent. */
export interface Visit {
  step: Step;
  traces: Trace[];
  measure(trace: Trace): Measures;
  view: View;
  diagnostics: Diagnostic[];
  /** What is said of this commit, without the secrets that its files hold before or after it. */
  mask<Result>(result: Result): Result;
  watch: Outcomes["watch"];
}

/** Reviews each of these commits against its parent. The oldest comes first. */
export async function* walkHistory(
  steps: readonly Step[],
  options: RepoSettings & RunControls,
  library: Library,
): AsyncGenerator<Visit> {
  const { signal, onProgress } = options;
  const { root: dir, folder } = placeInRepo(options.dir);
  const limit = 4 * steps.length + HISTORY_LENGTH;
  const history = (await readHistory(dir, findTip(dir, steps.at(-1)?.parent), { limit, signal }))?.commits ?? [];
  const { watch, see } = trackOutcomes(library);
  const remembering = createTextMemory();
  let last: { commit: string; snapshot: Snapshot } | undefined;
  let isInScope: ((path: string) => boolean) | undefined;
  for (const [done, step] of steps.entries()) {
    signal?.throwIfAborted();
    onProgress?.({ phase: "Replaying", done, total: steps.length });
    const before = last?.commit === step.parent ? last.snapshot : remembering(snapshotOfRef(dir, step.parent));
    const after = remembering(snapshotOfRef(dir, step.commit));
    const seen = seenFrom(after, folder);
    const changed = changedFiles(before, after, mayBeText);
    if (!isInScope || changed.some((path) => /^(package\.json|pnpm-workspace\.yaml)$/.test(nameOf(path))))
      isInScope = await findScope(after, rolesOf(options, seen));

    const tracing = await traceChange({ before, after, changed, isInScope }, library);
    const { traces, files } = tracing;
    await see({ id: step.commit, after, changed, files });
    const earlier = history.filter(({ time }: Commit) => time <= step.parentTime).slice(0, HISTORY_LENGTH);
    const view = viewOf(seen);
    const diagnostics = diagnosticsIn(view, tracing);
    const mask: Visit["mask"] = (result) =>
      maskResult(result, [seenFrom(before, folder), seen], changed.map(view.fromRepo));
    yield { step, traces, measure: createMeasurer(tracing, earlier), view, diagnostics, mask, watch };
    last = { commit: step.commit, snapshot: after };
  }
}
