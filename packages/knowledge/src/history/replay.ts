import { openRepo, readLineage } from "@x/codebase";
import { type Diagnostic, PoiseError, parseOptions } from "@x/core";
import { toWarnings } from "../change/warnings.js";
import { type ReplayOptions, type ReplayResult, replayOptionsSchema } from "../model.js";
import { walkHistory } from "./walk.js";

/** Reviews the last commits for what they left behind, and finds the later commits that bore a warning out. */
export async function replay(input: ReplayOptions = {}): Promise<ReplayResult> {
  const { signal, onProgress, repo: opened, ...options } = input;
  const settings = parseOptions(replayOptionsSchema, options);
  const repo = opened ?? openRepo(settings.dir, settings);
  // A merge counts as one change, as its pull request did.
  const steps = readLineage(repo.place().root, settings.head ?? "HEAD", settings.last);
  if (steps.length < 2) {
    throw new PoiseError(
      "base-not-found",
      `There is too little history to replay: ${steps.length === 1 ? "one commit" : "no commit"} with a parent.`,
      "In a shallow clone, run `git fetch --unshallow` first.",
    );
  }
  const result: ReplayResult = { schemaVersion: 1, commits: 0, warnings: [], diagnostics: [] };
  try {
    for await (const { step, traces, measure, view, diagnostics, mask, watch } of walkHistory(repo, steps, {
      ...settings,
      signal,
      onProgress,
    })) {
      result.commits++;
      for (const { entry, trace, acceptedBecause } of toWarnings(traces, measure, view, settings.accept ?? [])) {
        if (acceptedBecause) continue;
        const warning: ReplayResult["warnings"][number] = mask({ commit: step.commit, title: step.subject, ...entry });
        result.warnings.push(warning);
        watch(trace, (outcome, commit) => {
          if (outcome === "followed") warning.confirmedBy = commit;
          else result.warnings.splice(result.warnings.indexOf(warning), 1);
        });
      }
      const ofCommit = (diagnostic: Diagnostic): Diagnostic => ({
        ...diagnostic,
        message: `${step.commit.slice(0, 7)}: ${diagnostic.message}`,
      });
      result.diagnostics.push(...mask(diagnostics).map(ofCommit));
    }
  } finally {
    repo.save();
  }
  if (result.commits < settings.last) {
    const message = `This clone's history ends after ${result.commits} of the ${settings.last} commits. If it is shallow, run \`git fetch --unshallow\`.`;
    result.diagnostics.push({ level: "warning", code: "short-history", message });
  }
  return result;
}
