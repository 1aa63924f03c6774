import jsTokens, { type Token } from "js-tokens";
import type { Span } from "./excerpt.js";

export interface Lexeme extends Span {
  kind: "keyword" | "literal" | "comment";
}

const KEYWORDS = new Set(
  `abstract as async await break case catch class const continue default else enum export extends false finally for from
   function if implements import in instanceof interface let new null of private protected public readonly return static
   switch this throw true try type typeof undefined var void while yield`.split(/\s+/),
);

/** The parts of an excerpt that get a colour. It need not be whole statements. */
export function lexemesOf(text: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let start = 0;
  for (const token of jsTokens(text)) {
    const end = start + token.value.length;
    const kind = kindOf(token, text[start - 1] === "." || text[end] === ":");
    if (kind) lexemes.push({ start, end, kind });
    start = end;
  }
  return lexemes;
}

function kindOf(token: Token, isProperty: boolean): Lexeme["kind"] | undefined {
  if (token.type === "IdentifierName") return KEYWORDS.has(token.value) && !isProperty ? "keyword" : undefined;
  // An apostrophe in JSX text, or a closing tag, looks like the start of a literal.
  if ("closed" in token && !token.closed) return undefined;
  if (token.type.endsWith("Comment")) return "comment";
  return /Literal|Template/.test(token.type) ? "literal" : undefined;
}
