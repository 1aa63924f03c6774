import {
  constructFromEvents,
  defineScalarTag,
  FAILSAFE_SCHEMA,
  mergeTag,
  nullCoreTag,
  parseEvents,
  realMapTag,
  YAMLException,
} from "js-yaml";
import { inputError, lineAt, quote, type Source } from "./source.js";
import { DEEPEST_NESTING, type Tree, type Value } from "./tree.js";
import { checkAliases, documentRoots, offsetAlong } from "./yaml-events.js";

const TEXT_AS_TYPED = FAILSAFE_SCHEMA.withTags(
  nullCoreTag,
  mergeTag,
  realMapTag,
  ["int", "float", "bool", "timestamp"].map((type) =>
    defineScalarTag(`tag:yaml.org,2002:${type}`, { resolve: (text) => text, identify: () => false }),
  ),
);

export function parseYamlTree(source: Source): Tree {
  const { name, text } = source;
  try {
    const events = parseEvents(text, { maxDepth: DEEPEST_NESTING });
    checkAliases(source, events);
    // Merge keys need no limit of their own, since `checkAliases` has bounded them.
    const documents = constructFromEvents(events, { source: text, schema: TEXT_AS_TYPED, maxTotalMergeKeys: -1 });
    const [first, second] = documentRoots(events)
      .map((node, index) => ({ node, root: documents[index] as Value }))
      .filter(({ root }) => root !== null);
    if (second) {
      const line = lineAt(text, offsetAlong(text, events, second.node, []));
      throw inputError(name, line, "A second YAML document starts here.", 'Put all features in one "features" list.');
    }
    return {
      ...source,
      root: first?.root ?? null,
      offsetOf: (path) => offsetAlong(text, events, first?.node ?? 0, path),
    };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark && error.mark.line + 1;
    const content = line && text.split("\n", line).at(-1)?.trim();
    const problem = `Not valid YAML: ${error.reason}${content ? `, at ${quote(content)}` : ""}.`;
    throw inputError(name, line, problem, "Indent with spaces, and put quotes around a title that holds punctuation.");
  }
}
