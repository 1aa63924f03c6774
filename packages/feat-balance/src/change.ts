import { posix } from "node:path";
import { type Diagnostic, isPoiseError, PoiseError } from "@x/core";
import { featBalanceDetails } from "./feat-balance.js";
import type { FeatBalanceOptions } from "./model/options.js";
import type { FeatBalanceDetails, FeatBalanceReport } from "./model/report.js";

/** The repo before or after a change, as far as this check reads it. */
interface Side {
  snapshot: {
    realPath(path: string): string;
    contentId(path: string): string | undefined;
    readAll(paths: readonly string[]): Map<string, string | Error>;
  };
}

interface FeatureSettings extends Pick<FeatBalanceOptions, "thresholds" | "needs"> {
  /** The distribution files. */
  files: readonly string[];
}

/** Nothing where the file does not exist. */
const read = ({ snapshot }: Side, file: string): string | Error | undefined =>
  [...snapshot.readAll([snapshot.realPath(file)]).values()][0];

/** Tells two contents apart that cannot be read. */
const idOf = ({ snapshot }: Side, file: string): string | undefined => snapshot.contentId(snapshot.realPath(file));

interface Flag {
  features: string[];
  flag: string;
  message: string;
}

interface DistributionChange {
  file: string;
  health?: string;
  healthBefore?: string;
  error?: string;
  /** The flags that the file did not have before the change. */
  introduced: Flag[];
}

/** The balance of each of `files` that a change adds or edits. A file that is bad input gets an `error`. */
export async function changedDistributions(
  { base, head }: { base: Side; head: Side },
  { files, ...settings }: FeatureSettings,
): Promise<{ result: DistributionChange[]; diagnostics: Diagnostic[] }> {
  const judge = async (file: string, content: string | Error | undefined): Promise<FeatBalanceDetails | PoiseError> => {
    if (content === undefined) {
      return new PoiseError("not-found", `${file} is not in the repo.`, 'Correct "review.features" in poise.yaml.');
    }
    if (content instanceof Error) {
      return new PoiseError("unreadable", `Cannot read ${file}: ${content.message}.`, "Use `poise feat-balance`.");
    }
    return featBalanceDetails({ ...settings, content, content_name: file }).catch((error: unknown) => {
      if (isPoiseError(error)) return error;
      throw error;
    });
  };

  const result: DistributionChange[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const file of new Set(files.map((path) => posix.normalize(path.replaceAll("\\", "/"))))) {
    const [old, current] = [read(base, file), read(head, file)];
    const isUntouched = old instanceof Error ? idOf(base, file) === idOf(head, file) : old === current;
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

function flagsOf({ outliers, redundancy_candidates }: FeatBalanceReport): Flag[] {
  return [
    ...outliers.map(({ feat_id, flag, suggestion }) => ({ features: [feat_id], flag, message: suggestion })),
    ...redundancy_candidates.map(({ feats, reason }) => ({ features: feats, flag: "redundant", message: reason })),
  ];
}

function keyOf({ flag, features }: Flag): string {
  return JSON.stringify([flag, features.toSorted()]);
}
