import { type Diagnostic, nearestWord } from "@x/core";
import { checkEntry, checkIds, type Entry, FIELDS } from "./entries.js";
import { type Distribution, quote } from "./source.js";
import { failAt, lineOf, type Tree, type Value } from "./tree.js";

const ENTRY_SHAPE = "feat_id, title and reqs_count";

/** The procedure's own input: a `features` list, in YAML or JSON. */
export function readFeatureList(tree: Tree): Distribution {
  const { root, name } = tree;
  if (!(root instanceof Map && root.has("features"))) {
    const mend = spellingHint(root, "features") ?? `Start with a "features" list whose entries have ${ENTRY_SHAPE}.`;
    return failAt(tree, [], 'There is no "features" key.', mend);
  }
  const items = root.get("features") ?? [];
  if (!Array.isArray(items)) {
    return failAt(tree, ["features"], '"features" is not a list.', `List the entries, each with ${ENTRY_SHAPE}.`);
  }
  if (items.length === 0) failAt(tree, ["features"], 'The "features" list is empty.', "List at least one feature.");

  const features = items.map((item, index) => {
    if (!(item instanceof Map)) {
      const content = typeof item === "string" ? ` (${quote(item)})` : "";
      const problem = `Entry ${index + 1}${content} is not a mapping.`;
      return failAt(tree, ["features", index], problem, `Give it ${ENTRY_SHAPE}.`);
    }
    const entry: Entry = {
      get: (field) => item.get(field),
      lineOf: (field) => lineOf(tree, ["features", index, field]),
      hintFor: (field) => spellingHint(item, field),
    };
    return checkEntry(name, entry, index);
  });
  const diagnostics: Diagnostic[] = [];
  if (root.has("thresholds")) {
    const message = 'The "thresholds" in this file are not used. Give them as options, or in poise.yaml.';
    const line = lineOf(tree, ["thresholds"]);
    diagnostics.push({ level: "warning", code: "thresholds-ignored", message, file: name, line });
  }
  const lineOfId = (index: number): number => lineOf(tree, ["features", index, "feat_id"]);
  return { features: checkIds(name, features, lineOfId), diagnostics };
}

function spellingHint(value: Value, wanted: string): string | undefined {
  if (!(value instanceof Map) || value.has(wanted)) return undefined;
  const unknownKeys = [...value.keys()].map(String).filter((key) => !FIELDS.some((field) => field === key));
  const typo = unknownKeys.find((key) => nearestWord(key.toLowerCase(), [wanted]));
  return typo && `Rename ${quote(typo)} to "${wanted}".`;
}
