import type { ParsedFile, SyntaxNode } from "@x/codebase";
import { countBelow, memoize } from "@x/core";
import { shorten } from "../../support/prose.js";
import type { Frame } from "../function-shape.js";
import type { FunctionNode } from "../syntax.js";
import type { Variable } from "./variables.js";

/** Places are offsets in the text. */
export interface Range {
  start: number;
  end: number;
}

export interface Element extends Range {
  tag: string;
  /** The start of the nearest function or condition around it, which decides whether it is shown. */
  shownBy: number;
  /** The component around it may look into it or hand it a ref, as with a `<Tab>` in `<Tabs>`, or an only child. */
  isBound?: boolean;
  /** The list for each item of which it is shown. */
  itemOf?: string;
  /** Set where it stands for so many siblings with one tag. */
  count?: number;
}

/** What the whole file holds, in order. */
export interface Landmarks {
  variables: readonly Variable[];
  branches: readonly number[];
  hookCalls: readonly number[];
  /** Each `break` and `continue`, with the start of the statement that it leaves. */
  jumps: readonly { at: number; leaves: number }[];
  /** Functions that are passed to a call, other than that of a hook. One comes before those inside it. */
  callbacks: readonly (Range & { call: string })[];
  /** An element comes before those inside it. */
  elements: readonly Element[];
  linesWithThis: readonly number[];
  /** The one-line comment directly above a place, which is the author's own name for what follows. */
  remarkAbove(at: number): string | undefined;
}

/** One function, while its parts are looked for. */
export interface Search {
  fn: FunctionNode;
  frame: Frame;
  marks: Landmarks;
  file: ParsedFile;
  /** What the parts found so far hold. Each finder adds its own. */
  taken: Range[];
}

/** Moving more of a function than this only renames it. */
export const LARGEST_SHARE = 0.5;

export const countIn = (places: readonly number[], { start, end }: Range): number =>
  countBelow(places, end) - countBelow(places, start);

export const holds = ({ start, end }: Range, at: number): boolean => start <= at && at < end;

export const linesOf = ({ lineAt }: ParsedFile, { start, end }: Range): number => lineAt(end) - lineAt(start) + 1;

export function bodyOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return !node ? [] : node.type === "BlockStatement" ? node.body : [node];
}

/** As much as a reader needs to find it: a condition may start on the next line. */
export function startOf(text: string, { start, end }: Range): string {
  const words = text
    .slice(start, Math.min(end, start + 300))
    .replace(/\s+/g, " ")
    .replaceAll("( ", "(");
  return shorten(
    /^(?:const|let|var) .+?(?= =|;)|^case .+?:|^(?:try|default)\b|^.+?\)(?= \{ |;)/.exec(words)?.[0] ?? words,
    60,
  );
}

export function createRemarkFinder(file: ParsedFile): Landmarks["remarkAbove"] {
  const ends = file.comments.map(({ end }) => end);
  return memoize((at: number) => remarkOf(file, countBelow(ends, at + 1) - 1, at));
}

/** The words of the comment with that index, if it is one line that stands alone directly above `at`. */
function remarkOf({ text, comments, lineAt }: ParsedFile, index: number, at: number): string | undefined {
  const [before, comment] = [comments[index - 1], comments[index]];
  if (!comment || !/^\}?\s*\n\s*$/.test(text.slice(comment.end, at))) return undefined;
  const isAlone = /^\s*\{?$/.test(text.slice(text.lastIndexOf("\n", comment.start) + 1, comment.start));
  const isOneLine =
    lineAt(comment.start) === lineAt(comment.end) && (!before || lineAt(before.end) < lineAt(comment.start) - 1);
  const words = comment.value.trim();
  return isAlone && isOneLine && /^[\p{L}\d][^`@:;{}]{3,110}$/u.test(words) && !/lint|ignore/.test(words)
    ? shorten(words, 70)
    : undefined;
}
