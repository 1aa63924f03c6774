import { type ErrorCode, messageOf, PoiseError } from "@x/core";
import { CST, type Document, Lexer, Parser, parseDocument } from "yaml";

const MOST_CONFIG_LEVELS = 100;
const MOST_ENTRIES = 10_000;
const MOST_VALUES = 100_000;
const MOST_ALIASES = 1000;
const VALUE_START = /scalar$|^flow-(?:map|seq)-start$|^seq-item-ind$/;

type Fail = (offset: number, problem: string, mend: string, code?: ErrorCode) => never;

export interface ParsedYaml {
  /** Its offsets are those of the text as it was given. */
  document: Document;
  content: unknown;
  /** Throws an error that names the file and the line. */
  fail: Fail;
  /** `file:line` */
  placeAt(offset: number): string;
}

export function parseYaml(typed: string, file: string): ParsedYaml {
  const text = typed
    .replace(/\r(?!\n)/g, "\n")
    // Text pasted from a web page has no-break spaces where YAML needs plain ones.
    .replace(/^[ \u00a0]+|(?<=[:-])\u00a0/gm, (spaces) => " ".repeat(spaces.length));
  const placeAt = (offset: number): string => `${file}:${text.slice(0, offset).split("\n").length}`;
  const fail: Fail = (offset, problem, mend, code = "invalid-config") => {
    throw new PoiseError(code, `${placeAt(offset)}: ${problem}`, mend);
  };
  checkLimits(text, fail);
  const document = parseDocument(text, { prettyErrors: false, merge: true });
  const [syntaxError] = document.errors;
  if (syntaxError) fail(syntaxError.pos[0], `${syntaxError.message}.`, "Correct the YAML there.");
  try {
    return { document, content: document.toJS(), fail, placeAt };
  } catch (error) {
    return fail(0, `${messageOf(error)}.`, "Correct the aliases, and put quotes around a glob that starts with *.");
  }
}

/** Before the document is built: that recurses, and takes quadratic time in the number of keys or aliases. */
function checkLimits(text: string, fail: Fail): void {
  const parser = new Parser();
  const refuse = (limit: string, mend: string): never =>
    fail(parser.offset, `It is over the limit of ${limit}.`, mend, "limit-exceeded");
  const fewer = "Use a glob for many folders, and a comment in the code to accept a finding.";
  let values = 0;
  let aliases = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") fail(token.offset, `${token.message}.`, "Correct the YAML there.");
    }
    const type = CST.tokenType(lexeme) ?? "";
    if (parser.stack.length > MOST_CONFIG_LEVELS)
      refuse(`${MOST_CONFIG_LEVELS} levels`, "Check that this is the right file.");
    if (VALUE_START.test(type) && ++values > MOST_VALUES) refuse(`${MOST_VALUES} keys and values`, fewer);
    if (type === "alias" && ++aliases > MOST_ALIASES) refuse(`${MOST_ALIASES} aliases`, "Write the values out.");
    // The parser opens an entry before it knows that there is one more.
    if (parser.stack.some((token) => CST.isCollection(token) && token.items.length > MOST_ENTRIES + 1)) {
      refuse(`${MOST_ENTRIES} entries in one list or mapping`, fewer);
    }
  }
}
