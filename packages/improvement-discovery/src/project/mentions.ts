import type { Project } from "./project.js";

const PROSE_OR_CONFIG = /\.(mdx?|rst|txt|ya?ml|html?)$/;
const PAST_RECORD = /(^|\/)(change-?log|history|releases?|\.changeset)([./]|$)/i;

/** For each of `words`, the code files and current documents in which it stands as a whole word. */
export function findMentions({ codebase }: Project, words: readonly string[]): Map<string, string[]> {
  const mentions = new Map(words.map((word): [string, string[]] => [word, []]));
  if (words.length === 0) return mentions;
  const alternatives = words.toSorted((a, b) => b.length - a.length).map((word) => word.replace(/[^\w]/g, "\\$&"));
  const pattern = new RegExp(`(?<!\\w)(?:${alternatives.join("|")})(?!\\w)`, "g");
  const documents = codebase.snapshot.files.filter((file) => PROSE_OR_CONFIG.test(file) && !PAST_RECORD.test(file));
  for (const file of [...codebase.files, ...documents]) {
    for (const word of new Set(codebase.snapshot.read(file)?.match(pattern))) mentions.get(word)?.push(file);
  }
  return mentions;
}
