const WORD = 0;
const SPACE = 1;
const LINE_END = 2;
const OPENER = 3;
const CLOSER = 4;
const SEPARATOR = 5;
const OPERATOR = 6;
const QUOTE = 7;
const BACKTICK = 8;
const SLASH = 9;
const LESS = 10;
const GREATER = 11;
const OTHER = 12;

const KINDS = new Uint8Array(0x10000);
for (const [kind, characters] of [
  [SPACE, " \t\v\f\u00a0"],
  [LINE_END, "\n"],
  [OPENER, "([{"],
  [CLOSER, ")]}"],
  [SEPARATOR, ",;"],
  [OPERATOR, "=?:!~+-*@."],
  [QUOTE, "'\""],
  [BACKTICK, "`"],
  [SLASH, "/"],
  [LESS, "<"],
  [GREATER, ">"],
  [OTHER, "|&^%"],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

/** The words that what follows them nests in. A word that hashes alike only raises the estimate. */
const PREFIXES = new Uint8Array(0x10000);
const hashOf = (text: string, start: number, end: number): number =>
  (text.charCodeAt(start) * 2053 + text.charCodeAt(start + 1) * 67 + text.charCodeAt(end - 1) * 523 + end - start) &
  0xffff;
const PREFIX_WORDS = "if do for while with new typeof void delete await yield extends keyof readonly unique declare";
for (const word of PREFIX_WORDS.split(" ")) PREFIXES[hashOf(word, 0, word.length)] = 1;

const STRING = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*){0,999}"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*){0,999}'/y;
const REGEX = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,200}\//y;
const TEMPLATE_STOP = /\\[\s\S]|`|\$\{/g;

/** The parser takes under 2 KiB of stack for a character, and has 8 MiB. */
const HARMLESS_LENGTH = 2500;
const MOST_PARAGRAPHS = 500;

/**
 * Whether the code may nest more than `limit` levels deep. It runs on every file, so it looks only at paragraphs long
 * enough to matter. Deep code is made by a loop, which ends a paragraph at every level or at none.
 */
export function mayNestDeeperThan(limit: number, code: string, jsx: boolean): boolean {
  let start = 0;
  for (let paragraphs = 0; code.length - start > HARMLESS_LENGTH; paragraphs++) {
    if (paragraphs === MOST_PARAGRAPHS) return countsPast(limit, code, jsx);
    const end = endOfParagraph(code, start);
    if (end - start > HARMLESS_LENGTH && countsPast(limit, code.slice(start, end), jsx)) return true;
    start = end;
  }
  return false;
}

/** Past the next empty line that follows the end of a statement. */
function endOfParagraph(code: string, start: number): number {
  for (let at = code.indexOf("\n\n", start); at >= 0; at = code.indexOf("\n\n", at + 2))
    if (";})".includes(code.charAt(at - 1))) return at + 2;
  return code.length;
}

/**
 * One pass without a grammar, which errs on the high side: every open bracket counts, every operator of the unfinished
 * expressions, and every prefix word and angle bracket of the open blocks.
 */
function countsPast(limit: number, code: string, jsx: boolean): boolean {
  // For each open bracket: the three counts outside it, and whether it is a template's `${`.
  const outside: number[] = [];
  let depth = 0;
  let angles = 0;
  let operators = 0;
  let afterOperand = false;
  let afterLineEnd = false;

  for (let at = 0; at < code.length; ) {
    const start = at;
    const kind = KINDS[code.charCodeAt(at++)];
    if (kind === SPACE) continue;
    if (kind === LINE_END) {
      afterLineEnd = true;
      continue;
    }
    let inTemplate = false;
    let isOperand = false;
    switch (kind) {
      case WORD:
        while (at < code.length && KINDS[code.charCodeAt(at)] === WORD) at++;
        // A statement that ends without a semicolon.
        if (afterLineEnd && afterOperand) operators = 0;
        if (PREFIXES[hashOf(code, start, at)]) depth++;
        else isOperand = at - start !== 6 || !code.startsWith("return", start);
        break;
      case OPENER:
        outside.push(depth, angles, operators, 0);
        depth += angles + operators + 1;
        angles = operators = 0;
        break;
      case CLOSER:
        isOperand = true;
        if (outside.length === 0) break;
        inTemplate = outside.pop() === 1;
        operators = outside.pop() ?? 0;
        angles = outside.pop() ?? 0;
        depth = outside.pop() ?? 0;
        break;
      case SEPARATOR:
        operators = 0;
        break;
      case OPERATOR:
        operators++;
        break;
      case QUOTE:
        at = endOf(STRING, code, start);
        isOperand = true;
        break;
      case BACKTICK:
        inTemplate = true;
        break;
      case SLASH:
        if (code[at] === "/" || code[at] === "*") {
          const end = code[at] === "/" ? code.indexOf("\n", at) : code.indexOf("*/", at + 1);
          at = end < 0 ? code.length : code[end] === "*" ? end + 2 : end;
          continue;
        }
        if (code[start - 1] === "<") angles = Math.max(0, angles - 2);
        else if (jsx && code[at] === ">") angles = Math.max(0, angles - 1);
        else if (!afterOperand) at = endOf(REGEX, code, start);
        isOperand = at > start + 1;
        break;
      case LESS:
        angles++;
        break;
      case GREATER:
        // The end of type arguments. A cast or an opening tag goes on nesting.
        if (!jsx && angles > 0 && code[start - 1] !== "=") {
          angles--;
          operators++;
        }
        isOperand = code[start - 1] !== "=";
    }
    if (inTemplate) {
      TEMPLATE_STOP.lastIndex = at;
      let stop = TEMPLATE_STOP.exec(code)?.[0];
      while (stop?.startsWith("\\")) stop = TEMPLATE_STOP.exec(code)?.[0];
      at = stop ? TEMPLATE_STOP.lastIndex : code.length;
      isOperand = stop === "`";
      if (!isOperand) {
        outside.push(depth, angles, operators, 1);
        depth += angles + operators + 1;
        angles = operators = 0;
      }
    }
    const count = depth + angles + operators;
    if (count > limit) return true;
    if (count + code.length - at < HARMLESS_LENGTH) return false;
    afterOperand = isOperand;
    afterLineEnd = false;
  }
  return false;
}

/** A quote or slash that opens nothing, as in JSX text, stands for itself. */
function endOf(token: RegExp, code: string, start: number): number {
  token.lastIndex = start;
  return token.test(code) ? token.lastIndex : start + 1;
}
