import { looksRandom, randomParts } from "./random.js";
import { type Span, textAt } from "./spans.js";

/** The end of a name whose value is a secret whatever it looks like. It is matched against the name's words. */
const SECRET_NAME =
  /(secret|passw(or)?d|passphrase|\bpwd|\w pass|(api|access|auth|private|secret|signing|encryption|master|refresh|bearer) ?(key|token))$/;
/** A name that may hold a secret, or something else: `PAY_KEY` and `CACHE_KEY`. The value decides. */
const SUSPECT_NAME =
  /secret|passw|\b(pass|passphrase|pwd|(api)?key|token|auth|authorization|credential|salt|signature|sig)s?\b/;

/** The word is found first, which is three times as quick. The group is the name up to the word's end. */
const NAME = /(?:secret|pass|pwd|key|token|auth|credential|salt|sig)(?<=(?<![\w$-])([\w$-]{3,70}))([\w$-]{0,60})/gi;
// `name = `, `"name": `, `name: string = `, `env.NAME ?? `, `name === ` and `name: z.string().default(`.
const GIVEN =
  /["'`]?\]?!?\s{0,80}(?::[\w |]{1,40}=|:[\w.() ]{1,60}\.default\(|=>|[=!]==?|(?:\?\?|\|\|)=?|[:=]\{?)\s{0,80}/y;
// `setToken(` and `set("x-api-key", `.
const PASSED = /(?:\(|["'`],)\s{0,80}/y;
/** A string that was cut short has no closing quote. */
const STRING = /(?:\\?"(?<a>(?:[^"\\\n]|\\[^"\n]|\\"(?![,}\s]))*)\\?"?|'(?<b>(?:[^'\\\n]|\\.)*)'?|`(?<c>[^`]*)`)/dy;
const CONTINUED = /\s{0,80}\+\s{0,80}/y;
/** As in an address, a command or a connection string. */
const BARE_IN_TEXT = /=(?<value>[^\s"'`&;,(){}<>=$][^\s"'`&;]*)/dy;
const BARE_IN_SETTINGS = /["']?[ \t]*[:=][ \t]*(?<value>[^\s"'{[|>$].*)/dy;

/** What a text is, which says where a value starts and ends. In prose, backticks mark code and hold no string. */
export type Syntax = "code" | "settings" | "prose";

/** The values that are given to a name such as `password` or `API_KEY`. */
export function namedSecrets(text: string, syntax: Syntax): Span[] {
  return [...text.matchAll(NAME)].flatMap(({ 0: match, 1: front = "", 2: rest = "", index }) => {
    const end = index + match.length;
    const start = end - rest.length - front.length;
    const name = wordsOf(text.slice(start, end));
    if (!SUSPECT_NAME.test(name.join(" ")) && !SECRET_NAME.test(name.join(" "))) return [];
    if (/typeof [\w$.?]*$/.test(text.slice(Math.max(0, start - 60), start))) return [];
    const secretsAmong = (spans: Span[], isSure: boolean): Span[] => {
      const value = spans.map((span) => textAt(text, span)).join("");
      return (isSure ? !isLabel(value, name) : looksLikeKey(value)) ? spans : [];
    };
    const isSure = SECRET_NAME.test(name.join(" "));
    const given = stringsAfter(GIVEN, text, end, syntax);
    if (given.length > 0) return secretsAmong(given, isSure);
    const bare = matchAt(syntax === "settings" ? BARE_IN_SETTINGS : BARE_IN_TEXT, text, end)?.indices?.groups?.value;
    if (bare) return secretsAmong([{ start: bare[0], end: bare[1] }], isSure);
    return secretsAmong(stringsAfter(PASSED, text, end, syntax), false);
  });
}

/** The content of the string after `lead`, and of those that are joined to it with `+`. */
function stringsAfter(lead: RegExp, text: string, from: number, syntax: Syntax): Span[] {
  const spans: Span[] = [];
  let gap = matchAt(lead, text, from);
  while (gap) {
    const string = matchAt(STRING, text, gap.index + gap[0].length);
    const { a, b, c } = string?.indices?.groups ?? {};
    const content = a ?? b ?? (syntax === "prose" ? undefined : c);
    if (!string || !content) break;
    const [start, end] = content;
    // In prose, a string that was cut short ends with its code span.
    const cut = syntax === "prose" ? text.slice(start, end).indexOf("`") : -1;
    spans.push({ start, end: cut < 0 ? end : start + cut });
    gap = matchAt(CONTINUED, text, string.index + string[0].length);
  }
  return spans;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function wordsOf(text: string): string[] {
  return (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

/** It speaks of the secret and is not it: `"password_reset"`, `"Enter your password"`, a path or a placeholder. */
function isLabel(value: string, name: readonly string[]): boolean {
  if (/\$\{|\{\{|^(true|false|null)$/.test(value)) return true;
  if (/\d/.test(value) || looksRandom(value)) return false;
  const words = wordsOf(value);
  const isSentence = /^[\p{Lu}\p{Lo}]\S* \S/u.test(value) && !/^(Bearer|Basic) /.test(value);
  return isSentence || /^\/[\w/:-]*$/.test(value) || name.every((word) => words.includes(word));
}

/** `pk_live_51238` does, and `cache:v2:users` does not. */
function looksLikeKey(text: string): boolean {
  const value = text.replace(/^(Bearer|Basic|Token) /i, "");
  if (value.length < 8 || /\s|\$\{|:\/\//.test(value) || !/[a-z]/i.test(value)) return false;
  return value.replace(/\D/g, "").length >= 4 || /[a-z]\d+[a-z]+\d/i.test(value) || randomParts(value).length > 0;
}
