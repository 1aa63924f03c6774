import type { CouplingResult } from "@x/assess-coupling";
import { code, countOf } from "@x/core";

/** Where a review's settings come from. */
export interface SettingsOrigin {
  files: readonly string[];
  /** On the change's settings that do not hold yet. */
  notices: readonly string[];
}

/** The files beside the config that a review takes settings from. */
const SETTINGS_FILE = /^\.pair\/adoption\/(product\/subdomain|tech\/(boundedcontext|risk-matrix))|(^|\/)CODEOWNERS$/;

/** The ways in which a change bears on its own review. `result` is absent where none of its three rows ran. */
export function noticesOf(
  result: CouplingResult | undefined,
  origin: SettingsOrigin,
  changed: readonly string[],
): string[] {
  const accepted = result?.accepted.length ?? 0;
  const breaches = result?.acceptedViolations?.length ?? 0;
  const onPurpose = result?.change?.acceptedEdits?.length ?? 0;
  const notices = [
    ...changed
      .filter((file) => origin.files.includes(file) || SETTINGS_FILE.test(file))
      .map((file) => `This change edits ${code(file)}, which has settings for this review.`),
    ...origin.notices,
    accepted > 0 &&
      `${countOf(accepted, "finding")} of this change ${accepted === 1 ? "is" : "are"} accepted, and left out of the decision.`,
    breaches > 0 &&
      `${countOf(breaches, "rule breach", "rule breaches")} of this change ${breaches === 1 ? "is" : "are"} accepted, and left out of the decision.`,
    onPurpose > 0 &&
      `${countOf(onPurpose, "place")} that this change leaves behind ${onPurpose === 1 ? "is" : "are"} accepted.`,
  ];
  return notices.filter((notice) => notice !== false);
}
