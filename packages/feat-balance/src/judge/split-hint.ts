import type { Feature } from "../model/feature.js";
import { compareCodePoints, tokensOf } from "../model/words.js";

// A "/" or "&" between two single letters is part of a name, as in I/O or R&D.
const SEPARATOR = /(?<=^|\s)and(?=\s|$)|(?<!(?<![\p{L}\p{N}])\p{L})[/&]|[/&](?!\p{L}(?![\p{L}\p{N}]))/iu;
const FILLER = tokensOf(`a all an and any are as at be by can each every for from has have if in into is it its may
  must no not of on or shall should that the their this to via when will with without`);
const MOST_GROUPS = 3;

/** Where a feature might be cut, said only in words that its title or its requirements use. */
export function splitHint(feature: Feature): string {
  const parts = feature.title
    .split(SEPARATOR)
    .map((part) => part.trim().replace(/,$/, ""))
    .filter((part) => tokensOf(part).size > 0);
  if (parts.length > 1) return parts.map((part) => `'${part}'`).join(" vs ");
  const groups = requirementGroups(feature);
  if (groups.length > 1) return `the reqs about ${groups.map(([word, size]) => `'${word}' (${size})`).join(" vs ")}`;
  return `the separate steps or cases of ${feature.title || feature.feat_id}`;
}

/** Disjoint groups of requirements that share a word, largest first. */
function requirementGroups({ title, req_titles = [] }: Feature): [word: string, size: number][] {
  const ownWords = tokensOf(title);
  const isDistinctive = (word: string): boolean => !FILLER.has(word) && !ownWords.has(word) && /\p{L}/u.test(word);
  let remaining = req_titles.map((reqTitle) => [...tokensOf(reqTitle)].filter(isDistinctive));
  // A word that nearly all of them use draws no boundary.
  const common = new Set(tally(remaining).flatMap(([word, size]) => (size > req_titles.length * 0.75 ? [word] : [])));
  const groups: [string, number][] = [];
  while (groups.length < MOST_GROUPS) {
    const group = tally(remaining).find(([word, size]) => size > 1 && !common.has(word));
    if (!group) break;
    groups.push(group);
    remaining = remaining.filter((words) => !words.includes(group[0]));
  }
  return groups;
}

/** The commonest word first. Of equally common ones, that which stands earlier in its titles: often their verb. */
function tally(titles: readonly string[][]): [word: string, size: number][] {
  const uses = new Map<string, { size: number; places: number }>();
  for (const [place, word] of titles.flatMap((words) => [...words.entries()])) {
    const { size, places } = uses.get(word) ?? { size: 0, places: 0 };
    uses.set(word, { size: size + 1, places: places + place });
  }
  return [...uses]
    .sort(([wordA, a], [wordB, b]) => b.size - a.size || a.places - b.places || compareCodePoints(wordA, wordB))
    .map(([word, { size }]) => [word, size]);
}
