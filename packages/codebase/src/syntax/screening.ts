import jsTokens from "js-tokens";
import type { ts as TypeScript } from "ts-morph";
import { parseForgivingly } from "./forgiving-parser.js";
import { type Language, scriptBlocks } from "./language.js";
import { mayNestDeeperThan } from "./nesting-estimate.js";

const MINIFIED_LINE_LENGTH = 2000;
const MINIFIED_OPERATIONS = 200;
const OPERATIONS = new Set(["(", "=", ";"]);
const MAX_DEPTH = 1000;

export function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  // A string in real code may hold a NUL or two.
  return start.includes("\0") && (start.includes("\ufffd") || start.split("\0").length > start.length / 4);
}

/** Long lines that are full of code. A long string, comment or list of figures does not make a file minified. */
export function isMinified(text: string): boolean {
  if (text.length < 10 * MINIFIED_LINE_LENGTH) return false;
  const lineCount = Math.ceil(text.length / MINIFIED_LINE_LENGTH);
  const lines = text.split("\n", lineCount).length;
  if (lines >= lineCount) return false;
  let operations = 0;
  for (const { value } of jsTokens(text)) {
    if (OPERATIONS.has(value) && ++operations > Math.max(MINIFIED_OPERATIONS, 20 * lines)) return true;
  }
  return false;
}

/**
 * oxc recurses on the native stack, and running out of that ends the process. So where a quick estimate is in doubt,
 * TypeScript's parser measures the depth first. It may run out of stack itself, but then it throws.
 */
export function isTooDeep(text: string, language: Language): boolean {
  const { code, lang } = language === "component" ? scriptBlocks(text) : { code: text, lang: language };
  const jsx = lang.endsWith("x");
  if (!mayNestDeeperThan(MAX_DEPTH, code, jsx)) return false;

  const { ts, file } = parseForgivingly(code, jsx);
  const pending: [TypeScript.Node, number][] = [[file, 0]];
  for (const [node, depth] of pending) {
    // Past a syntax error the two parsers need not agree.
    if (depth > MAX_DEPTH || node.flags & ts.NodeFlags.ThisNodeHasError) return true;
    ts.forEachChild(node, (child) => void pending.push([child, depth + 1]));
  }
  return false;
}
