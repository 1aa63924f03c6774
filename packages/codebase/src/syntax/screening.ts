const MINIFIED_LINE_LENGTH = 2000;
const MAX_DEPTH = 3000;

export function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  return start.includes("\0") && start.includes("\ufffd");
}

export function isMinified(text: string): boolean {
  if (text.length < 10 * MINIFIED_LINE_LENGTH) return false;
  const lineCount = Math.ceil(text.length / MINIFIED_LINE_LENGTH);
  return text.split("\n", lineCount).length < lineCount;
}

/** The parser recurses on the native stack, and running out of that ends the process rather than throwing. */
export function isTooDeep(text: string): boolean {
  if (text.length < 2 * MAX_DEPTH) return false;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === "(" || char === "[" || char === "{") {
      if (++depth > MAX_DEPTH) return true;
    } else if (char === ")" || char === "]" || char === "}") depth--;
  }
  return text.split("else if", MAX_DEPTH).length === MAX_DEPTH;
}
