import { addTo } from "../support/collections.js";
import type { Project } from "./project.js";
import { withoutReports } from "./reports.js";

const PROSE_OR_CONFIG = /\.(mdx?|rst|txt|ya?ml|html?)$/;
const PAST_RECORD = /(^|\/)(change-?log|history|releases?|\.changeset)([./]|$)/i;

export interface Topic {
  words: readonly string[];
  /** The files in which its words do not count. */
  ownFiles: ReadonlySet<string>;
}

/** The topics of which no word stands, as a whole word, in any other code file or current document. */
export function unmentioned<Each extends Topic>({ codebase, graph }: Project, topics: readonly Each[]): Each[] {
  if (topics.length === 0) return [];
  const byWord = new Map<string, Each[]>();
  for (const topic of topics) for (const word of new Set(topic.words)) addTo(byWord, word, topic);
  const alternatives = [...byWord.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[^\w]/g, "\\$&"));
  const pattern = new RegExp(`(?<!\\w)(?:${alternatives.join("|")})(?!\\w)`, "g");
  // The likeliest files go first, since reading stops once every topic is found.
  const importers = [...new Set(topics.flatMap(({ ownFiles }) => [...ownFiles]))].flatMap(graph.importersOf);
  const documents = codebase.snapshot.files.filter((file) => PROSE_OR_CONFIG.test(file) && !PAST_RECORD.test(file));
  const left = new Set(topics);
  for (const file of new Set([...importers, ...codebase.files, ...documents])) {
    if (left.size === 0) break;
    const text = codebase.snapshot.read(file) ?? "";
    for (const word of new Set((PROSE_OR_CONFIG.test(file) ? withoutReports(file, text) : text).match(pattern))) {
      for (const topic of byWord.get(word) ?? []) if (!topic.ownFiles.has(file)) left.delete(topic);
    }
  }
  return [...left];
}
