import { longRuns, type Span, shifted, spansOf, textAt } from "./spans.js";

const SHORTEST = 16;
const LOOK_BACK = 100;
/** Most runs are names and paths, which have no digit and no capitals this close together. */
const HINT = /\d|[A-Z][a-z]?[a-z]?[A-Z][a-z]|[a-z][A-Z]{2}/;
/** `RGB_S3TC_DXT1_EXT` is a row of short names. */
const UNBROKEN = /[a-z\d]{8}/i;
const DECLARATION = /\b(function|class|const|let|var|interface|enum) $/;
const PART = /[a-z\d]+/gi;
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const LETTER_BESIDE_DIGIT = /[a-z](?=\d)|\d(?=[a-z])/gi;
const UNSAYABLE = /[^aeiouy]{5}|q[^ul]|[jv][^aeiouysg]|z[^aeiouyz]|[^aeiouyn]x|[^aeiouynbdt][jz]|^[^aeiouys]{3}/i;
const RELATIVE_PATH = /["'`]\.\.?\/[\w./-]*$/;
const COMMIT = /^[\da-f]{40}(\/|$)/;
/** Alone, in a sentence, as the pinned version of an action, or in a link to a forge. */
const BEFORE_COMMIT = /(^|[\s@#(`]|\.\.|(commits?|blob|tree|raw|sha|ref|rev)\W{1,4})$/i;

/** Whether one could say it: it has a vowel, and neither a long row of consonants nor a rare letter beside one. */
function isWord(piece: string): boolean {
  return piece.length >= 3 && /[aeiouy]/i.test(piece) && !UNSAYABLE.test(piece);
}

/** `k9Xq2LmZ7vRt` does, and `toBase64UrlSafe` does not. */
export function looksRandom(text: string): boolean {
  const pieces = text.match(PIECE) ?? [];
  const letters = pieces.filter((piece) => !/^\d/.test(piece));
  const shareOf = (some: string[]): number => some.join("").length / Math.max(1, letters.join("").length);
  const words = letters.filter(isWord);
  const longWords = words.filter((word) => /[a-z]{3}$/.test(word) && word.length >= 4);
  const isCamelCase = /[a-z][A-Z]/.test(text);
  if (isCamelCase && longWords.length >= 2 && shareOf(longWords) > 0.55) return false;
  const switches = text.match(LETTER_BESIDE_DIGIT)?.length ?? 0;
  const averagePiece = pieces.join("").length / pieces.length;
  if (switches >= 4) return shareOf(words) < 0.8 || averagePiece < 3.2;
  if (switches >= 2 && shareOf(words) < 0.5) return true;
  // Without digits, only a case that changes all the time tells. The more of it is words, the shorter they must be.
  return isCamelCase && letters.length >= 5 && averagePiece < 4.2 - 1.8 * shareOf(words);
}

/** Words, or a number: what a repo may well hold for another reason too. */
export function isOrdinary(text: string): boolean {
  return !(/\d/.test(text) && /[a-z]/i.test(text)) && !looksRandom(text);
}

/** The long parts of a text that look random. Words around them stay, as in `/hooks/***` and `live_***`. */
export function randomParts(text: string): Span[] {
  const candidates = longRuns(text, SHORTEST, (run) => HINT.test(run))
    .flatMap((run) => betweenWords(textAt(text, run)).map((part) => shifted(part, run.start)))
    .map((span) => ({
      span,
      part: textAt(text, span),
      before: text.slice(Math.max(0, span.start - LOOK_BACK), span.start),
    }))
    .filter(({ part }) => part.length >= SHORTEST && UNBROKEN.test(part) && looksRandom(part));
  const names = new Set(candidates.flatMap(({ part, before }) => (DECLARATION.test(before) ? part : [])));
  const isCommit = (part: string, before: string): boolean => COMMIT.test(part) && BEFORE_COMMIT.test(before);
  return candidates.flatMap(({ span, part, before }) =>
    names.has(part) || isCommit(part, before) || RELATIVE_PATH.test(before) ? [] : span,
  );
}

/** A key may hold `/`, `-` or `_`, so only a plain word ends it. */
function betweenWords(run: string): Span[] {
  const stretches: Span[] = [];
  let open: Span | undefined;
  for (const part of spansOf(run, PART)) {
    const text = run.slice(part.start, part.end);
    const isPlain = text.length >= 4 && !/^[a-f]+$/i.test(text) && text.match(PIECE)?.every(isWord);
    if (isPlain) open = undefined;
    else if (open) open.end = part.end;
    else {
      open = part;
      stretches.push(open);
    }
  }
  return stretches;
}
