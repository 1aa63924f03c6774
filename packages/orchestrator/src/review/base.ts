import { findRange, isAncestor, namesOtherBranch } from "@x/codebase";
import { isPoiseError, PoiseError } from "@x/core";
import type { Config } from "../config/load.js";

interface Refs {
  /** What `review.base` says. */
  base: string;
  head?: string;
  /** Where the head left it. */
  start?: string;
  /** The default branch, where a workflow names it. */
  defaultBranch?: string;
}

/** Refuses a `review.base` that takes commits out of the review which neither another branch nor the default one has. */
export function checkConfiguredBase(dir: string, config: Config, { base, head, start, defaultBranch }: Refs): void {
  if (namesOtherBranch(dir, base, head)) return;
  const fork = forkPoint(dir, defaultBranch, head);
  if (!start || (fork && isAncestor(dir, start, fork))) return;
  throw new PoiseError(
    "invalid-config",
    `${config.placeOf?.(["review", "base"]) ?? config.file}: review.base is "${base}", which hides this branch's own commits from the review.`,
    "Set it to the branch that this one will be merged into. To review only the later work, pass --base.",
  );
}

/** Where the branch left the default one, if the clone has that. */
function forkPoint(dir: string, defaultBranch: string | undefined, head: string | undefined): string | undefined {
  try {
    return findRange(dir, { base: defaultBranch, head }).base.commit;
  } catch (error) {
    if (isPoiseError(error) && error.code === "base-not-found") return undefined;
    throw error;
  }
}
