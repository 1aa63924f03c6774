// Combining marks stay with their letter: in Hindi or Thai they are the vowels.
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

export function foldCase(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

/** Lower-cased words in order, with repeats. */
export function wordsOf(text: string): string[] {
  return foldCase(text).match(WORD) ?? [];
}

/** Distinct words, in order of first appearance. */
export function tokensOf(text: string): Set<string> {
  return new Set(wordsOf(text));
}

/** Python's string order. JavaScript's `<` differs from it beyond U+FFFF. */
export function compareCodePoints(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
