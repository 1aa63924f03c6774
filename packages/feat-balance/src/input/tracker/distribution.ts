import { isDeepStrictEqual } from "node:util";
import { groupBy, memoize } from "@x/core";
import { DEFAULT_NEEDS, type NeedsOptions } from "../../model/options.js";
import { wordsOf } from "../../model/words.js";
import { checkEntries, type Entry } from "../entries.js";
import { type Distribution, inputError, quote, type Source, shorten } from "../source.js";
import type { Header } from "../table-header.js";
import { collectWarnings, tally } from "../warnings.js";
import { readItems, type WorkItem } from "./items.js";

/** The first of these that has requirements: in Azure Boards a Feature lies below an Epic, and Jira has only Epics. */
const FEATURE_TYPES = ["Feature", "Epic"];
const REQUIREMENT_TYPES = ["Story", "User Story", "Product Backlog Item", "Requirement", "Issue"];

const CHOOSE = "Choose with --feature-type and --req-type (needs.feature_types, needs.req_types).";

const WARNINGS = {
  "unmatched-option": "Types that match nothing",
  "requirement-without-feature": "Requirements with no feature, not counted",
  "uncounted-type": "Items below a feature that are not counted, unless --req-type names their type",
};

/** Counts, for each feature in an export of Jira or Azure Boards, the requirements directly below it. */
export function readTracker(source: Source, header: Header, options: NeedsOptions): Distribution {
  const { name } = source;
  const items = readItems(source, header);
  const { warn, diagnostics } = collectWarnings(name, WARNINGS);
  const chosen = (key: "feature_types" | "req_types"): string[] | undefined => {
    // Those defaults are the types of Sphinx-Needs.
    if (isDeepStrictEqual(options[key], DEFAULT_NEEDS[key])) return undefined;
    for (const type of options[key]) if (!items.some(isOfType([type]))) warn("unmatched-option", type);
    return options[key];
  };
  const isRequirement = isOfType(chosen("req_types") ?? REQUIREMENT_TYPES);
  const requirements = items.filter(isRequirement);
  const featureTypes = chosen("feature_types");
  const isFeature = (featureTypes ? [featureTypes] : FEATURE_TYPES.map((type) => [type]))
    .map(isOfType)
    .find((isCandidate) => requirements.some(({ parent }) => isCandidate(parent)));
  if (!isFeature) throw mismatch(name, header, items);

  for (const item of items) {
    const label = shorten(item.id || item.title);
    if (isRequirement(item) && !isFeature(item.parent)) warn("requirement-without-feature", label);
    if (!isRequirement(item) && isFeature(item.parent)) warn("uncounted-type", `${label} (${shorten(item.type)})`);
  }
  const children = groupBy(requirements, ({ parent }) => parent);
  const entries = items.filter(isFeature).map((item): Entry => {
    const values = { feat_id: item.id, title: item.title, reqs_count: String(children.get(item)?.length ?? 0) };
    return { get: (field) => values[field], lineOf: () => item.line };
  });
  return { features: checkEntries(name, entries), diagnostics: diagnostics() };
}

function isOfType(types: readonly string[]): (item: WorkItem | undefined) => boolean {
  const plain = (type: string): string => wordsOf(type).join("");
  const matches = memoize((type: string) => types.some((wanted) => plain(wanted) === plain(type)));
  return (item) => item !== undefined && matches(item.type);
}

function mismatch(name: string, { line }: Header, items: readonly WorkItem[]): Error {
  if (items.length === 0) return inputError(name, line, "There are no items below the header.", "Check the query.");
  const problem = `No requirement in this export has a feature as its parent. Its types: ${tally(items.map(({ type }) => shorten(type)))}.`;
  const nestings = items.flatMap(({ type, parent }) =>
    parent ? `${shorten(type)} below ${shorten(parent.type)}` : [],
  );
  if (nestings.length > 0) return inputError(name, line, `${problem} It has: ${tally(nestings)}.`, CHOOSE);
  const [example] = items.find(({ parentIds }) => parentIds.length > 0)?.parentIds ?? [];
  const cause = example ? `The parents, such as ${quote(example)}, are not in the file.` : "No item has a parent.";
  const mend = 'Export the features together with their requirements, and from Jira with the column "Issue id".';
  return inputError(name, line, `${problem} ${cause}`, mend);
}
