// All that is known of how earlier releases saved a review or a coupling result. It lies here because the reports, which
// need it too, must not load the check.
//
// What such a result never recorded is not made up: a confidence, a kind, an item's id, the account of the changed
// files and the breaches of rules stay absent.

import type { Location } from "./model.js";
import { code } from "./prose.js";
import type { RowStatus } from "./review-rows.js";

interface SavedItem {
  id?: string;
  subject: string;
  difference?: string;
  evidence: readonly Location[];
}

interface SavedFinding {
  shared: readonly SavedItem[];
}

interface SavedEdit {
  subject: string;
  difference?: string;
}

interface SavedCoupling {
  findings: readonly SavedFinding[];
  accepted: readonly SavedFinding[];
  change?: { oneSidedEdits: readonly SavedEdit[] };
}

interface SavedExplanation {
  finding: SavedFinding;
  excerpts: readonly SavedEdit[];
}

type Edits<Change extends { oneSidedEdits: readonly SavedEdit[] }> = Omit<Change, "oneSidedEdits"> & {
  oneSidedEdits: (Change["oneSidedEdits"][number] & { difference: string })[];
};

/** Every function that takes a stored result calls this first. A result of this release stays as it is. */
export function upgradeCoupling<Saved extends SavedCoupling>(
  saved: Saved,
): Omit<Saved, "change"> & { change?: Edits<NonNullable<Saved["change"]>> } {
  const { findings, accepted, change } = saved;
  return {
    ...saved,
    findings: findings.map(upgradeFinding),
    accepted: accepted.map(upgradeFinding),
    change: change && upgradeChange<NonNullable<Saved["change"]>>(change),
  };
}

/** Left behind and Rules used to run with Architecture, and had no status of their own. */
export function upgradeRows<Saved extends { architecture: RowStatus; leftBehind?: RowStatus; rules?: RowStatus }>(
  saved: Saved,
): Saved & { leftBehind: RowStatus; rules: RowStatus } {
  const shared = { status: saved.architecture.status };
  return { ...saved, leftBehind: saved.leftBehind ?? shared, rules: saved.rules ?? shared };
}

export function upgradeExplanation<Saved extends SavedExplanation>(saved: Saved): Saved {
  const finding = upgradeFinding(saved.finding);
  // The excerpts are those of the leading items.
  const excerpts = saved.excerpts.map((excerpt, index) => ({
    ...excerpt,
    difference: finding.shared[index]?.difference ?? excerpt.difference,
  }));
  return { ...saved, finding, excerpts };
}

function upgradeChange<Change extends { oneSidedEdits: readonly SavedEdit[] }>(change: Change): Edits<Change> {
  const oneSidedEdits = change.oneSidedEdits.map((edit) => ({
    ...edit,
    difference: edit.difference ?? `${code(edit.subject)} changed, but its copy did not`,
  }));
  return { ...change, oneSidedEdits };
}

function upgradeFinding<Finding extends SavedFinding>(finding: Finding): Finding {
  return { ...finding, shared: finding.shared.map(withFilesNamed) };
}

/** Before items had ids, a difference called the two ends "the first" and "the second". Quoted code stays as it is. */
function withFilesNamed(item: SavedItem): SavedItem {
  const { id, difference, evidence } = item;
  if (id !== undefined || difference === undefined) return item;
  const ends: Record<string, Location | undefined> = { "the first": evidence[0], "the second": evidence.at(-1) };
  const named = difference.replace(/`[^`]*`|\bthe (?:first|second)\b/g, (words) => {
    const end = ends[words];
    return end ? code(end.file) : words;
  });
  return { ...item, difference: named };
}
