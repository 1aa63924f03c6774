import { createRequire } from "node:module";
import { cutLongRuns, once, PoiseError } from "@x/core";
import type { Lexer, Token, Tokens } from "marked";

/** Most repos have no document to read, and should not wait for the parser to load. */
const lexer = once((): typeof Lexer => createRequire(import.meta.url)("marked").Lexer);

/** A heading, paragraph, list item or table, with the headings above it. */
export interface Block {
  headings: string[];
  /** Its Markdown. */
  text: string;
  depth?: number;
  isItem?: true;
  table?: { header: string[]; rows: string[][] };
}

/** Code blocks and HTML are left out: what stands there is not a statement of the document. */
export function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  const open: Tokens.Heading[] = [];
  const visit = (token: Token, isItem?: true): void => {
    if (token.type === "heading") {
      const heading = token as Tokens.Heading;
      while ((open.at(-1)?.depth ?? 0) >= heading.depth) open.pop();
      open.push(heading);
    }
    const headings = open.map(({ text }) => text);
    if (token.type === "heading") blocks.push({ headings, text: token.text, depth: token.depth });
    else if (token.type === "paragraph" || token.type === "text")
      blocks.push({ headings, text: token.raw.trim(), isItem });
    else if (token.type === "blockquote") for (const inner of token.tokens ?? []) visit(inner);
    else if (token.type === "list")
      for (const item of (token as Tokens.List).items) for (const inner of item.tokens) visit(inner, true);
    else if (token.type === "table") {
      const { header, rows } = token as Tokens.Table;
      const texts = (cells: Tokens.TableCell[]): string[] => cells.map(({ text }) => text);
      blocks.push({ headings, text: "", table: { header: texts(header), rows: rows.map(texts) } });
    }
  };
  const body = cutLongRuns(markdown.replace(/\r\n?/g, "\n")).replace(/^---\n[\s\S]*?\n---\n/, "");
  try {
    for (const token of lexer().lex(body)) visit(token);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const problem = `The document that starts ${JSON.stringify(body.slice(0, 40))} nests its lists or quotes too deeply.`;
    throw new PoiseError("invalid-input", problem, "Flatten them.");
  }
  return blocks;
}

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** Inline Markdown as prose: the text, with code still between backticks. What is struck through is dropped. */
export function proseOf(markdown: string): string {
  const flatten = (token: Token): string => {
    if (token.type === "codespan") return token.raw;
    if (token.type === "del") return "";
    if ("tokens" in token && token.tokens) return token.tokens.map(flatten).join("");
    return "text" in token ? String(token.text).replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity) : " ";
  };
  return lexer()
    .lexInline(markdown)
    .map(flatten)
    .join("")
    .replace(/\[(#\d+)\]/g, "$1")
    .replaceAll("\u2060", "")
    .replace(/\s+/g, " ")
    .trim();
}

export function codeSpansOf(markdown: string): string[] {
  return [...markdown.matchAll(/(`+)(.+?)\1(?!`)/g)].map(([, , content = ""]) => content.trim());
}

export function sentencesOf(markdown: string): string[] {
  return proseOf(markdown).split(/(?<=[.!?])\s+(?=[A-Z#`])/);
}

export function issueNumbersIn(text: string): number[] {
  return [...text.matchAll(/(?<![\w/&])#\u2060?(\d+)\b/g)].map(([, digits]) => Number(digits));
}
