const WORD = /\p{Lu}+(?!\p{Ll})|(?:\p{Lu}?\p{Ll}+|\p{Lo}+)\d*/gu;
/** The same without Unicode's tables, which are slow to compile and to search. */
const ASCII_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+\d*/g;

/** The lower-case words of an identifier or file name, in any convention: `toBase64URL` has `to`, `base64` and `url`. */
export function splitName(name: string): string[] {
  return (name.match(/[^ -~]/.test(name) ? WORD : ASCII_WORD) ?? []).map((word) => word.toLowerCase());
}
