// What a file must hold, word for word, if it states something. A search for these finds the files that are worth a parse.
import type { Wanted } from "@x/codebase";
import { once } from "@x/core";
import type { Lookup } from "../claim.js";
import { wordsOf } from "./names.js";

/** A word after a control character was written with an escape, as in `\nword`. A number can be written in many ways. */
const NAME = /(?<![\p{L}\p{N}_\p{Cc}])[\p{L}_][\p{L}\p{N}_]*/gu;

/** For a text that the file spells just so, but for its case. */
export const wordsAsSpelled = (text: string): string[] => text.match(NAME) ?? [];

/** For a word that `singular` may have shortened. */
export const singularOrPlural = (word: string): Wanted => [word, `${word}s`, `${word}es`, word.replace(/y$/, "ies")];

type Search = Pick<Lookup, "words" | "mayBeIn">;

/** For a name in any convention, such as `IN_REVIEW`, `inReview` and "in review". */
export function inAnyStyle(name: string): Search {
  const letters = name.match(/[\p{L}\p{N}]/gu) ?? [];
  if (/\p{Cc}/u.test(name)) return { words: wordsAsSpelled(name) };
  const pattern = once(() => new RegExp(letters.join(String.raw`[\W_]{0,4}`), "i"));
  return { words: wordsOf(name).map((word) => [word, letters.join("")]), mayBeIn: (text) => pattern().test(text) };
}

/** For words in just that spelling and order, close together. */
export function asPhrase(words: readonly string[]): Search {
  return { words, mayBeIn: (text) => hasPhrase(text, words) };
}

/** Room for the names of variables, a type or a short comment among the words of a phrase. */
const WIDEST_GAP = 120;

/** Looks around each use of the longest. */
function hasPhrase(text: string, words: readonly string[]): boolean {
  const longest = words.reduce((a, b) => (b.length > a.length ? b : a), "");
  const reach = WIDEST_GAP + words.join(" ").length * 2;
  for (let at = text.indexOf(longest); at >= 0 && at < text.length; at = text.indexOf(longest, at + 1)) {
    const around = text.slice(Math.max(0, at - reach), at + reach);
    let from = 0;
    const isNext = (word: string): boolean => {
      const found = around.indexOf(word, from);
      from = found + word.length;
      return found >= 0;
    };
    if (words.every(isNext)) return true;
  }
  return false;
}
