import { code, memoize, oncePer } from "@x/core";
import type { KnownFile, Site } from "../claim.js";
import { overlapOf, topicOf } from "./compare.js";

const LONGEST_QUOTE = 80;
const WORD = /[\p{L}\p{N}_$]+/gu;

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];
export const linesOf = oncePer(({ text }: Pick<KnownFile, "text">) => text.split("\n"));

const counterOf = oncePer(({ text }: KnownFile) =>
  memoize((name: string): number => {
    const isWordAt = (at: number): boolean => /[\w$]/.test(text[at] ?? "");
    let count = 0;
    for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length))
      if (!isWordAt(at - 1) && !isWordAt(at + name.length)) count++;
    return count;
  }),
);

/** How often the name or the phrase stands in the file. */
export const timesIn = (file: KnownFile, name: string | undefined): number => (name ? counterOf(file)(name) : 0);
export const mentions = (file: KnownFile, name: string | undefined): boolean => timesIn(file, name) > 0;

/** A name that no claim has may yet stand in a statement that does not parse. */
export const mayHide = (file: KnownFile | undefined, name: string): boolean =>
  file?.syntaxError !== undefined && file.text.includes(name);

/** The first line of `site` that has the word, or else all of it. */
export function narrowTo(file: KnownFile, site: Site, word: string | undefined): Site {
  const lines = linesOf(file).slice(site.line - 1, site.endLine ?? site.line);
  const isWhole = (line: string): boolean => wordsIn(line).includes(word ?? "");
  const index = word ? [isWhole, (line: string) => line.includes(word)].map((has) => lines.findIndex(has)) : [];
  const offset = index.find((at) => at >= 0);
  return offset === undefined ? site : { line: site.line + offset, symbol: site.symbol };
}

/** Source text as code on one line, cut short. */
export function quote(source: string): string {
  const line = source
    .slice(0, LONGEST_QUOTE * 8)
    .replace(/\s+/g, " ")
    .trim();
  return code(line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line);
}

/** How far two names speak of the same thing, from 0 to 1. */
export function nameLikeness(a = "", b = ""): number {
  return overlapOf(topicOf(a), topicOf(b)).jaccard;
}

interface Named {
  path: string;
  symbol?: string;
}

function topicsOf({ path, symbol = "" }: Named): string[] {
  return topicOf(`${path.split("/").slice(-2).join(" ")} ${symbol}`);
}

/** The share of `words` that speak of what only the first place is named for: `gitlabUrl` in `SaveGitlab`, not in `SaveGitea`. */
export function ownTopicShare(words: readonly string[], ours: Named, theirs: Named): number {
  const { onlyA: own } = overlapOf(topicsOf(ours), topicsOf(theirs));
  return words.filter((word) => topicOf(word).some((part) => own.includes(part))).length / Math.max(1, words.length);
}

/** "`name` in `file`", or the file alone. */
export function named(symbol: string | undefined, place: string): string {
  return symbol ? `${code(symbol)} in ${place}` : place;
}
