import { code } from "@x/core";
import type { KnownFile } from "../../claim.js";
import { quote } from "../../support/text.js";
import type { Unit } from "./collect.js";
import type { Fragment } from "./fragments.js";
import type { Hunk } from "./hunks.js";

/** How much of what two versions start with is quoted before they part. */
const LEAD = 30;
const CLOSING = /^(?: ?(?:""|''|\[\]|\{\}|\/?>)|["'`)\]}])*/;

/** With the quotes and brackets that the fragments' ends leave out. */
function quotable({ text }: KnownFile, fragments: readonly Fragment[]): string {
  const [start, end] = [fragments[0]?.start ?? 0, fragments.at(-1)?.end ?? 0];
  const opening = /["'`]$/.exec(text.slice(start - 1, start))?.[0] ?? "";
  const closing = CLOSING.exec(text.slice(end, end + 12))?.[0] ?? "";
  return (opening + text.slice(start, end) + closing).replace(/\s+/g, " ");
}

export function describeHunk(
  { before, after, now }: { before: KnownFile; after: KnownFile; now: Unit },
  { removed, added }: Hunk,
  other: Unit,
  place: string,
): string {
  const here = now.site.symbol ? ` in ${code(now.site.symbol)}` : "";
  const copy = `the same code in ${other.site.symbol ? `${code(other.site.symbol)} in ${place}` : place}`;
  if (removed.length === 0) return `${quote(quotable(after, added))} was added${here}; ${copy} lacks it`;
  const old = quotable(before, removed);
  if (added.length === 0) return `${quote(old)} was removed${here}; ${copy} still has it`;
  const current = quotable(after, added);
  let alike = 0;
  while (alike < old.length && old[alike] === current[alike]) alike++;
  const cut = alike > 2 * LEAD ? alike - LEAD : 0;
  const [was, is] = [old, current].map((text) => quote(cut > 0 ? `…${text.slice(cut)}` : text));
  return `${was} became ${is}${here}; ${copy} is as it was`;
}
