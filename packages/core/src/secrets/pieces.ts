import { isOrdinary } from "./random.js";
import { type Span, shifted, spansOf, textAt } from "./spans.js";

/** A shorter match may be chance, unless it is a whole secret or a cut ends it. */
const PIECE = 8;
const SHORTEST = 4;
/** Of an embedded font or image, a message quotes only the start. */
const LONGEST = 4000;

/** Without case and punctuation. */
export const fold = (text: string): string => text.replace(/[^a-z\d]+/gi, "").toLowerCase();

/** Finds what is left of known secrets in a message that cut them short, changed their case or split them into words. */
export function pieceFinder(secrets: readonly string[]): (message: string) => Span[] {
  if (secrets.length === 0) return () => [];
  const folded = new Set(secrets.map((secret) => fold(secret.slice(0, LONGEST))));
  const pieces = new Set<string>();
  const [starts, ends] = [new Set<string>(), new Set<string>()];
  for (const secret of folded) {
    for (let at = 0; at + PIECE <= secret.length; at++) pieces.add(secret.slice(at, at + PIECE));
    for (let length = SHORTEST; length < Math.min(PIECE, secret.length); length++) {
      starts.add(secret.slice(0, length));
      ends.add(secret.slice(-length));
    }
  }

  const shortPieces = (message: string): Span[] =>
    spansOf(message, /[^\s"'`…]{4,12}/g, ({ 0: word, index }) => {
      const piece = fold(word);
      if (piece.length < SHORTEST || piece.length >= PIECE) return false;
      const isCut =
        (message[index - 1] === "…" && ends.has(piece)) || (message[index + word.length] === "…" && starts.has(piece));
      return isCut || folded.has(piece);
    });

  // Each code span is searched by itself. Ordinary words outside one, or outside the quotes of bare code, are Poise's own.
  return (message) => {
    let next = 0;
    return message.split("`").flatMap((text, index) => {
      const offset = next;
      next += text.length + 1;
      const isCode = index % 2 === 1;
      const isQuoted = ({ start }: Span): boolean => isCode || (text === message && /["']/.test(text.slice(0, start)));
      return [...longPieces(text, pieces), ...shortPieces(text)]
        .filter((span) => !isOrdinary(textAt(text, span)) || isQuoted(span))
        .map((span) => shifted(span, offset));
    });
  };
}

function longPieces(message: string, pieces: ReadonlySet<string>): Span[] {
  const folded = fold(message);
  const found: Span[] = [];
  for (let at = 0; at + PIECE <= folded.length; at++) {
    if (!pieces.has(folded.slice(at, at + PIECE))) continue;
    const last = found.at(-1);
    if (last && at === last.end - PIECE + 1) last.end++;
    else found.push({ start: at, end: at + PIECE });
  }
  if (found.length === 0) return [];
  const places = spansOf(message, /[a-z\d]/gi);
  return found.map(({ start, end }) => ({ start: places[start]?.start ?? 0, end: places[end - 1]?.end ?? 0 }));
}
