import type { CouplingResult } from "@x/assess-coupling";
import { type Change, namesOtherBranch } from "@x/codebase";
import { countOf } from "@x/core";
import { code } from "./markdown.js";

export interface Switches {
  base?: string;
  skip?: readonly string[] | null;
}

interface Setup {
  dir?: string;
  /** The base that the review was given. */
  base?: string;
  configFile: string;
  configured?: Switches;
}

/** The files beside the config that a review takes settings from. */
const SETTINGS_FILE = /^\.pair\/adoption\/(product\/subdomain|tech\/(boundedcontext|risk-matrix))|(^|\/)CODEOWNERS$/;

/** The ways in which a change bears on its own review. `result` is absent where the architecture row did not run. */
export function noticesOf(result: CouplingResult | undefined, setup: Setup, change: () => Change): string[] {
  const { dir = ".", base, configFile, configured = {} } = setup;
  const isSkipped = !result && configured.skip?.includes("architecture") === true;
  const files = isSkipped ? change().files : (result?.change?.files ?? []);
  const accepted = result?.accepted.length ?? 0;
  const breaches = result?.acceptedViolations?.length ?? 0;
  const onPurpose = result?.change?.acceptedEdits?.length ?? 0;
  // Such a base hides the very commit that set it, so the change cannot show who did.
  const isOwnBase = base !== undefined && base === configured.base && !namesOtherBranch(dir, base);
  const notices = [
    ...files
      .filter((file) => file === configFile || (!isSkipped && SETTINGS_FILE.test(file)))
      .map((file) => `This change edits ${code(file)}, which has settings for this review.`),
    isSkipped &&
      files.includes(configFile) &&
      `${code("review.skip")} in that file switches off the architecture row, so the coupling of this change was not judged.`,
    isOwnBase &&
      `${code("review.base")} in ${code(configFile)} is ${code(base)}, which does not name another branch, so this branch's commits up to there were not reviewed. Set it to the branch that this one will be merged into.`,
    accepted > 0 &&
      `${countOf(accepted, "finding")} of this change ${accepted === 1 ? "is" : "are"} accepted, and left out of the decision.`,
    breaches > 0 &&
      `${countOf(breaches, "rule breach", "rule breaches")} of this change ${breaches === 1 ? "is" : "are"} accepted, and left out of the decision.`,
    onPurpose > 0 &&
      `${countOf(onPurpose, "place")} that this change leaves behind ${onPurpose === 1 ? "is" : "are"} accepted.`,
  ];
  return notices.filter((notice) => notice !== false);
}
