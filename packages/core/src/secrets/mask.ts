// The one step that the repo's text passes on its way into a result, a page or a question to a model.
import { memoize, once } from "../collections.js";
import { environmentValues } from "./environment.js";
import { secretsOfKnownForm } from "./known-forms.js";
import { namedSecrets, type Syntax } from "./named.js";
import { fold, pieceFinder } from "./pieces.js";
import { isOrdinary, randomParts } from "./random.js";
import { hide, placesOf, type Span, textAt } from "./spans.js";

const CODE_FILE = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const SHORTEST_REPEAT = 6;

/** One version of the repo. A snapshot is one. */
export interface Files {
  readonly files: readonly string[];
  readAll(paths: readonly string[]): ReadonlyMap<string, string | Error>;
}

/** These say where something is, and reports and programs look it up by them. */
const PLACE_KEY = /^(file|commit|confirmedBy)$/;

/** A message or a title without its secrets. */
export function maskText(text: string): string {
  return hide(text, [...toldByContext(text, "prose"), ...randomParts(text)]);
}

/**
 * Whole files without their secrets, by path, with every line where it was. Cut excerpts from these, never the other
 * way round: a part of a file may lack what tells a secret.
 */
export function maskFiles(texts: ReadonlyMap<string, string>): Map<string, string> {
  const files = findSecrets([...texts].map(([path, text]) => ({ path, text })));
  return new Map(
    files.map(({ path, text, secrets }) => {
      const values = CODE_FILE.test(path) ? [] : environmentValues(text, path);
      return [path, hide(text, [...secrets, ...values])];
    }),
  );
}

/**
 * A copy of a result without secrets. Its messages quote code that was cut short or taken apart, so the secrets are
 * looked up in `versions`: in the files that it names under a key `file`, and in those of `related` if it names any.
 */
export function maskResult<Result>(
  result: Result,
  versions: readonly Files[],
  related: readonly string[] = [],
): Result {
  const cited = new Set<string>();
  const json = JSON.stringify(result, (key, value: unknown) => {
    if (key === "file" && typeof value === "string") cited.add(value);
    return value;
  });
  const paths = cited.size > 0 ? [...new Set([...cited, ...related.filter((path) => CODE_FILE.test(path))])] : [];
  const files = findSecrets(readDistinct(versions, paths));
  const findPieces = pieceFinder(files.flatMap(({ text, secrets }) => secrets.map((span) => textAt(text, span))));
  // What stands in a path, or in the code beside the secrets, gives nothing away: the word "password", say.
  const allPaths = once(() => versions.flatMap((version) => version.files).join("\n"));
  const restOfCode = once(() => fold(files.map(({ text, secrets }) => hide(text, secrets)).join("")));
  const isShownAnyway = memoize((part: string) => allPaths().includes(part) || restOfCode().includes(fold(part)));
  const mask = memoize((text: string) => {
    const guessed = [...randomParts(text), ...findPieces(text)].filter((span) => !isShownAnyway(textAt(text, span)));
    return hide(text, [...toldByContext(text, "prose"), ...guessed]);
  });
  return JSON.parse(json, (key, value: unknown) =>
    typeof value === "string" && !PLACE_KEY.test(key) ? mask(value) : value,
  );
}

function toldByContext(text: string, syntax: Syntax): Span[] {
  return [...secretsOfKnownForm(text), ...namedSecrets(text, syntax)];
}

interface File {
  path: string;
  text: string;
}

/** A password that one place names is hidden where another uses it without a name, unless it is an ordinary word. */
function findSecrets(files: readonly File[]): (File & { secrets: Span[] })[] {
  const told = files.map(({ path, text }) => toldByContext(text, CODE_FILE.test(path) ? "code" : "settings"));
  const values = new Set(files.flatMap(({ text }, index) => (told[index] ?? []).map((span) => textAt(text, span))));
  const repeatable = [...values].filter((value) => value.length >= SHORTEST_REPEAT && !isOrdinary(value));
  return files.map(({ path, text }, index) => ({
    path,
    text,
    secrets: [...(told[index] ?? []), ...randomParts(text), ...repeatable.flatMap((value) => placesOf(value, text))],
  }));
}

/** Most files are the same in every version. */
function readDistinct(versions: readonly Files[], paths: readonly string[]): File[] {
  if (paths.length === 0) return [];
  const byText = new Map<string, File>();
  for (const version of versions)
    for (const [path, text] of version.readAll(paths)) if (typeof text === "string") byText.set(text, { path, text });
  return [...byText.values()];
}
