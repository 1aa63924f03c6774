// The checks that a review can run. Each is given the open repo and its change, and nothing else.
import { couplingChecks } from "@x/assess-coupling";
import { type Change, openRepo, type Repo } from "@x/codebase";
import { type Diagnostic, oncePer, type RunControls } from "@x/core";
import type { DistributionChange, Smell } from "./result.js";
import type { ReviewOptions } from "./review.js";

export interface CheckInput extends RunControls {
  repo: Repo;
  change: Change;
}

export interface Outcome<Result> {
  result: Result;
  diagnostics: Diagnostic[];
}

type Coupling = Awaited<ReturnType<typeof couplingChecks>>;
type Run<Result> = (input: CheckInput) => Promise<Result>;

interface BuiltInChecks {
  architecture: Run<Awaited<ReturnType<Coupling["architecture"]>>>;
  leftBehind: Run<Awaited<ReturnType<Coupling["leftBehind"]>>>;
  rules: Run<Awaited<ReturnType<Coupling["rules"]>>>;
  /** Makes one result of what those three found. */
  join(input: CheckInput, parts: Parameters<Coupling["join"]>[0]): ReturnType<Coupling["join"]>;
  smells?: Run<Outcome<Smell[]>>;
  features?: Run<Outcome<DistributionChange[]>>;
}

/** A package is loaded only where its row is wanted. */
export function builtInChecks({ coupling, smells, features, cache }: ReviewOptions): BuiltInChecks {
  const shared = oncePer(({ repo, change, ...controls }: CheckInput) =>
    couplingChecks(change, { ...coupling, ...controls, dir: repo.dir, repo }),
  );
  return {
    architecture: async (input) => (await shared(input)).architecture(),
    leftBehind: async (input) => (await shared(input)).leftBehind(),
    rules: async (input) => (await shared(input)).rules(),
    join: async (input, parts) => (await shared(input)).join(parts),
    smells:
      smells &&
      (async ({ repo, change, ...controls }) => {
        const { findIntroducedSmells } = await import("@x/improvement-discovery");
        // It reads nothing above the folder.
        const folder = folderAlone(repo, cache);
        const inFolder =
          folder === repo ? change : folder.change({ base: change.base, head: change.head, isBaseGuessed: false });
        return findIntroducedSmells(folder, inFolder, { ...smells, ...controls, dir: repo.dir }).finally(folder.save);
      }),
    features:
      features && (async ({ change }) => (await import("@x/feat-balance")).changedDistributions(change, features)),
  };
}

/** The folder that `repo` was opened at, as a repo of its own. */
export function folderAlone(repo: Repo, cache: boolean | undefined): Repo {
  return repo.place().folder === "." ? repo : openRepo(repo.dir, { cache, folderOnly: true });
}
