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
import type { Measures } from "../kinds/kind.js";
import type { RepoSettings } from "../model.js";
import type { Library } from "../store/library.js";
import { findScope, rolesOf, type View, viewOf } from "../store/scope.js";
import { mayBeText } from "../support/formats.js";

/** One commit, reviewed against its parent. */
export interface Visit {
  step: Step;
  traces: Trace[];
  measure(trace: Trace): Measures;
  view: View;
  diagnostics: Diagnostic[];
  /** What is said of this commit, without the secrets that its files hold before or after it. */
  mask<Result>(result: Result): Result;
  /** Calls back with the first later commit that gives the other end the same edit. */
  watch(trace: Trace, onFollowed: (commit: string) => void): void;
}

type Watch = { trace: Trace; onFollowed(commit: string): void };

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
  const watches = new Map<string, Watch[]>();
  const watch: Visit["watch"] = (trace, onFollowed) => {
    if (!watches.get(trace.other.path)?.push({ trace, onFollowed }))
      watches.set(trace.other.path, [{ trace, onFollowed }]);
  };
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

    const versions = await library.read(
      after,
      changed.filter((path) => watches.has(path)),
    );
    for (const [path, version] of versions) {
      const open = watches.get(path)?.filter(({ trace, onFollowed }) => {
        const state = trace.link.stateIn(version);
        if (state === "followed") onFollowed(step.commit);
        return typeof state !== "string";
      });
      watches.set(path, open ?? []);
    }

    const tracing = await traceChange({ before, after, changed, isInScope }, library);
    const { traces, diagnostics } = tracing;
    const earlier = history.filter(({ time }: Commit) => time <= step.parentTime).slice(0, HISTORY_LENGTH);
    const view = viewOf(seen);
    const mask: Visit["mask"] = (result) =>
      maskResult(result, [seenFrom(before, folder), seen], changed.map(view.fromRepo));
    yield { step, traces, measure: createMeasurer(tracing, earlier), view, diagnostics, mask, watch };
    last = { commit: step.commit, snapshot: after };
  }
}
