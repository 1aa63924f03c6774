import { posix } from "node:path";
import type { Change, Snapshot } from "@x/codebase";
import { type Diagnostic, isPoiseError, PoiseError } from "@x/core";
import type { FeatBalanceDetails, FeatBalanceOptions, FeatBalanceReport } from "@x/feat-balance";
import type { DistributionChange } from "./result.js";

export interface FeatureSettings extends Pick<FeatBalanceOptions, "thresholds" | "needs"> {
  /** The distribution files, within `dir`. */
  files: readonly string[];
}

export type FeatureCapability = (options: FeatBalanceOptions) => Promise<FeatBalanceDetails>;

/** The balance of each configured file that the change adds or edits. A file that is bad input gets an `error`. */
export async function changedDistributions(
  { base, head }: Change,
  { files, ...settings }: FeatureSettings,
  balance: FeatureCapability,
): Promise<{ result: DistributionChange[]; diagnostics: Diagnostic[] }> {
  const judge = async (file: string, content: string | Error | undefined): Promise<FeatBalanceDetails | PoiseError> => {
    if (content === undefined) {
      return new PoiseError("not-found", `${file} is not in the repo.`, 'Correct "review.features" in poise.yaml.');
    }
    if (content instanceof Error) {
      return new PoiseError("unreadable", `Cannot read ${file}: ${content.message}.`, "Use `poise feat-balance`.");
    }
    return balance({ ...settings, content, content_name: file }).catch((error: unknown) => {
      if (isPoiseError(error)) return error;
      throw error;
    });
  };

  const result: DistributionChange[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const file of new Set(files.map((path) => posix.normalize(path.replaceAll("\\", "/"))))) {
    const [old, current] = [contentOf(base.snapshot, file), contentOf(head.snapshot, file)];
    const isUntouched =
      old instanceof Error ? idOf(base.snapshot, file) === idOf(head.snapshot, file) : old === current;
    if (current !== undefined && isUntouched) continue;
    const after = await judge(file, current);
    if (isPoiseError(after)) {
      result.push({ file, error: after.message, introduced: [] });
      diagnostics.push({ level: "warning", code: "distribution-unread", message: after.message });
      continue;
    }
    const earlier = await judge(file, old);
    const before = isPoiseError(earlier) ? undefined : earlier.report;
    const known = new Set(before ? flagsOf(before).map(keyOf) : []);
    result.push({
      file,
      health: after.report.overall_health,
      ...(before && { healthBefore: before.overall_health }),
      introduced: flagsOf(after.report).filter((flag) => !known.has(keyOf(flag))),
    });
    diagnostics.push(...after.diagnostics);
  }
  return { result, diagnostics };
}

function contentOf(snapshot: Snapshot, file: string): string | Error | undefined {
  const [content] = snapshot.readAll([snapshot.realPath(file)]).values();
  return content;
}

function idOf(snapshot: Snapshot, file: string): string | undefined {
  return snapshot.contentId(snapshot.realPath(file));
}

type Flag = DistributionChange["introduced"][number];

function flagsOf({ outliers, redundancy_candidates }: FeatBalanceReport): Flag[] {
  return [
    ...outliers.map(({ feat_id, flag, suggestion }) => ({ features: [feat_id], flag, message: suggestion })),
    ...redundancy_candidates.map(({ feats, reason }) => ({ features: feats, flag: "redundant", message: reason })),
  ];
}

function keyOf({ flag, features }: Flag): string {
  return JSON.stringify([flag, features.toSorted()]);
}
