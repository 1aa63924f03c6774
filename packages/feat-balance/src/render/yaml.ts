import { escapeTerminal, memoize } from "@x/core";
import type { FeatBalanceReport } from "../model/report.js";

const PLAIN = /^[a-z][\w.-]*$/i;
// What some YAML 1.1 or 1.2 reader would take for a boolean, null or a number.
const NOT_TEXT = /^(?:y|n|yes|no|on|off|true|false|null|e-?\d+)$/i;

/** Laid out here and not by a YAML library, whose next version could change the bytes. */
export function renderYaml({ summary, outliers, redundancy_candidates, overall_health }: FeatBalanceReport): string {
  const outlierItems = outliers.map(
    ({ feat_id, reqs_count, flag, suggestion }) => `
  - feat_id: ${identifier(feat_id)}
    reqs_count: ${reqs_count}
    flag: ${flag}
    suggestion: ${quoted(suggestion)}`,
  );
  // There can be a million pairs, made of few distinct ids and reasons.
  const opening = memoize((id: string) => `\n  - feats: [${identifier(id)}, `);
  const closing = memoize((id: string) => `${identifier(id)}]`);
  const reasonLine = memoize((reason: string) => `\n    reason: ${quoted(reason)}`);
  const pairItems = redundancy_candidates.flatMap(({ feats, reason }) => [
    opening(feats[0]),
    closing(feats[1]),
    reasonLine(reason),
  ]);
  return `summary:
  feat_count: ${summary.feat_count}
  total_reqs: ${summary.total_reqs}
  mean_reqs_per_feat: ${summary.mean_reqs_per_feat.toFixed(1)}
  median: ${summary.median}
  min: ${summary.min}
  max: ${summary.max}
  stdev: ${summary.stdev.toFixed(1)}

outliers:${outlierItems.join("") || " []"}

redundancy_candidates:${pairItems.join("") || " []"}

overall_health: ${overall_health}
`;
}

function identifier(id: string): string {
  return PLAIN.test(id) && !NOT_TEXT.test(id) ? id : quoted(id);
}

/** JSON's escapes are YAML's too, but YAML forbids some characters that JSON leaves as they are. */
function quoted(text: string): string {
  return escapeTerminal(JSON.stringify(text)).replace(
    /[\ufeff\ufffe\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16)}`,
  );
}
