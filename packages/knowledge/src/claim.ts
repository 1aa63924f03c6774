import type { Wanted } from "@x/codebase";
import type { AcceptanceComment } from "@x/core";
import { hashText } from "./support/compare.js";

export const KINDS = ["logic", "set", "key", "fields", "route", "limit", "pattern", "declared"] as const;
export type KindName = (typeof KINDS)[number];

/** What an omit list leaves behind is reported as `fields`. */
export type ClaimKind = KindName | "omit";

/** A place in one file. */
export interface Site {
  line: number;
  endLine?: number;
  symbol?: string;
}

/** One thing that a place in the code states, as plain JSON. */
export interface Claim<Value = unknown> {
  kind: ClaimKind;
  role: "defines" | "writes" | "reads" | "restates";
  /** What another claim finds this one by. */
  keys: number[];
  site: Site;
  value: Value;
}

/** One version of a file, with all that it states. */
export interface KnownFile {
  path: string;
  text: string;
  claims: readonly Claim[];
  /** The last line of each comment that says "these differ on purpose". */
  acceptances: readonly AcceptanceComment[];
  /** Only the statements that parse have claims. */
  syntaxError?: { message: string; line: number };
}

/** How the files with a key are found. */
export interface Lookup {
  key: number;
  /** Every file that has the key holds these. */
  words: readonly Wanted[];
  /** Where more files may have it, the key is taken to be as common, and they are not parsed for it. */
  most?: number;
  /** A closer look at the text of a file that holds them. It is far quicker than a parse. */
  mayBeIn?(text: string): boolean;
  /** It only matters whether any file has the key. */
  isOneEnough?: true;
  /** Only a file that is no code can have it. */
  isNotInCode?: true;
}

/** A key in this many files tells nothing. */
export const COMMON = 200;

export function keyOf(space: string, text: string): number {
  return hashText(text, hashText(space));
}

export function claimsOf<Value>(file: KnownFile | undefined, ...kinds: ClaimKind[]): Claim<Value>[] {
  return (file?.claims.filter(({ kind }) => kinds.includes(kind)) ?? []) as Claim<Value>[];
}
