import type { NeedsOptions } from "../../model/options.js";
import { checkEntries } from "../entries.js";
import { type Distribution, quote } from "../source.js";
import { failAt, lineOf, type Tree } from "../tree.js";
import { collectWarnings } from "../warnings.js";
import { type Need, type NeedsExport, openExport } from "./export.js";
import { describeInventory } from "./inventory.js";
import { linksOf, resolveLink } from "./links.js";

const CHOOSE = "Choose with --req-type, --link and --feature-type (needs.req_types, needs.links, needs.feature_types).";

const WARNINGS = {
  "unmatched-option": "Types and links that match nothing",
  "dangling-link": "Links to a need that is not in the file, not counted",
  "dangling-part": "Links to a part that the feature lacks, counted for the feature",
  "requirement-without-feature": "Requirements with no feature, not counted",
  "requirement-in-several-features": "Requirements counted under several features",
  "untitled-feature": "Features with no title to check",
};
type Warn = (code: keyof typeof WARNINGS, subject: string) => void;

/** Counts, for each feature, the distinct requirements that link to it. */
export function readNeeds(tree: Tree, options: NeedsOptions): Distribution {
  const file = openExport(tree, options.version);
  const { warn, diagnostics } = collectWarnings(tree.name, WARNINGS);

  const reqTitles = groupRequirements(file, options, warn);
  const needs = [...reqTitles.keys()];
  const entries = needs.map((need) => {
    const values = { feat_id: need.id, title: need.title, reqs_count: String(reqTitles.get(need)?.length) };
    if (need.title.trim() === "") warn("untitled-feature", need.id);
    return { get: (field: keyof typeof values) => values[field], lineOf: () => lineOf(tree, [...file.path, need.id]) };
  });
  const titleLists = [...reqTitles.values()];
  const features = checkEntries(tree.name, entries).map((feature, index) => ({
    ...feature,
    req_titles: titleLists[index],
  }));
  return { features, diagnostics: diagnostics() };
}

/** Every feature in file order, with the titles of its requirements. */
function groupRequirements(file: NeedsExport, options: NeedsOptions, warn: Warn): Map<Need, string[]> {
  const { feature_types, req_types, links } = options;
  const mismatch = (problem: string): never =>
    failAt(file.tree, file.path, `${problem} ${describeInventory(file)}`, CHOOSE);
  const ofTypes = (types: readonly string[], role: string): Need[] => {
    const needs = [...file.needs.values()].filter(({ type }) => types.includes(type));
    if (needs.length === 0) mismatch(`The file has no ${role} of type ${anyOf(types)}.`);
    for (const wanted of types) if (!needs.some(({ type }) => type === wanted)) warn("unmatched-option", wanted);
    return needs;
  };
  const reqTitles = new Map(ofTypes(feature_types, "feature").map((need): [Need, string[]] => [need, []]));
  const requirements = ofTypes(req_types, "requirement");
  for (const field of links) {
    const kind = file.kindOf(field);
    if (kind === "backlinks")
      mismatch(`${quote(field)} holds backlinks, which can be stale; only forward links count.`);
    if (kind === "other") mismatch(`${quote(field)} is not a link field.`);
  }

  const unusedLinks = new Set(links);
  for (const requirement of requirements) {
    const features = new Set<Need>();
    for (const field of links) {
      for (const link of linksOf(file, requirement, field)) {
        const target = resolveLink(file, link);
        if (!target) warn("dangling-link", `${requirement.id} -> ${link}`);
        if (!target || target.need === requirement || !reqTitles.has(target.need)) continue;
        if (target.lacksPart) warn("dangling-part", `${requirement.id} -> ${link}`);
        features.add(target.need);
        unusedLinks.delete(field);
      }
    }
    for (const feature of features) reqTitles.get(feature)?.push(requirement.title);
    if (features.size === 0) warn("requirement-without-feature", requirement.id);
    if (features.size > 1) warn("requirement-in-several-features", requirement.id);
  }
  if (links.every((field) => unusedLinks.has(field))) {
    mismatch(`No ${anyOf(links)} link leads from a ${anyOf(req_types)} to a ${anyOf(feature_types)} in the file.`);
  }
  for (const field of unusedLinks) warn("unmatched-option", field);
  return reqTitles;
}

function anyOf(names: readonly string[]): string {
  return names.map(quote).join(" or ");
}
