import { PoiseError } from "@x/core";
import type { Place } from "../places.js";
import { FEATURE_RULES } from "../rules/features.js";
import type { Features } from "../saved-result.js";
import type { ReadLines } from "../sources.js";
import type { Alert, Analysis } from "./alert.js";

export function featureAnalysis(features: Features, file: string | undefined, readLines: ReadLines): Analysis {
  if (!file) {
    throw new PoiseError(
      "invalid-option",
      "SARIF places each finding in a file, and these features come from none.",
      "Name the distribution file, or choose another format.",
    );
  }
  const { outliers, redundancy_candidates } = features.report;
  const lineOf = lineFinder(readLines(file) ?? []);
  const placeOfFeature = (id: string): Place => ({ file, line: lineOf(id) });
  const flagged = outliers.map(
    ({ feat_id, flag, reqs_count, suggestion }): Alert => ({
      id: `${flag}:${feat_id}`,
      rule: flag,
      level: "warning",
      sentences: [`\`${feat_id}\`: ${FEATURE_RULES.ruleOf(flag).title.toLowerCase()}`, suggestion],
      place: placeOfFeature(feat_id),
      related: [],
      properties: { reqs_count },
    }),
  );
  const pairs = redundancy_candidates.map(
    ({ feats: [first, second], reason }): Alert => ({
      id: `redundancy:${first}:${second}`,
      rule: "redundancy",
      level: "note",
      sentences: [`\`${first}\` and \`${second}\` may be one feature`, reason],
      place: placeOfFeature(first),
      related: [{ ...placeOfFeature(second), label: second }],
      properties: {},
    }),
  );
  const diagnostics = features.diagnostics ?? [];
  return { check: "feat-balance", part: file, book: FEATURE_RULES, alerts: [...flagged, ...pairs], diagnostics };
}

const ID_FIELD = /(?:^|[\s{,"'])(?:feat_)?id["']?\s*:\s*(?:"([^"]*)"|'([^']*)'|([^,}#]+))/g;
const CELL = /"([^"]*)"|([^,;\t"]+)/g;

/** A report has no lines, so this looks for each id as the value of an id field, or else as a cell of a table. */
function lineFinder(lines: readonly string[]): (id: string) => number | undefined {
  const firstLines = (pattern: RegExp): Map<string, number> => {
    const found = new Map<string, number>();
    for (const [index, line] of lines.entries()) {
      for (const [, ...forms] of line.matchAll(pattern)) {
        const value = forms.join("").trim();
        if (!found.has(value)) found.set(value, index + 1);
      }
    }
    return found;
  };
  const fields = firstLines(ID_FIELD);
  const cells = firstLines(CELL);
  return (id) => fields.get(id) ?? cells.get(id);
}
