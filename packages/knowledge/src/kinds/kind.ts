import type { Collector } from "@x/codebase";
import type { Evidence } from "@x/core";
import type { Claim, ClaimKind, KindName, KnownFile, Lookup, Site } from "../claim.js";

/** All that is particular to one kind of knowledge: how it is stated, and how a change breaks it. */
export interface Kind {
  /** The kinds of its claims. */
  names: readonly ClaimKind[];
  collector?: Collector<Claim[]>;
  /** Claims that need no syntax tree: those of a data file, and those that a file makes by its path or comments. */
  claimsInText?(path: string, text: string): Claim[];
  /** Every key that may be looked up on account of a claim. */
  lookupsOf(claim: Claim): Lookup[];
  /** What the change did to claims of this kind. */
  editsOf(change: FileChanges): Edit[];
  /** What two claims with keys in common have to do with each other. Nothing if that is chance. */
  relate(ours: Claim, theirs: Claim, repo: Repo): Relation | undefined;
}

/** One side is absent for a file that is new or deleted. A moved file has two paths. */
export interface FileChange {
  before?: KnownFile;
  after?: KnownFile;
}

export interface FileChanges {
  files: readonly FileChange[];
  /** Every path, sorted. */
  pathsBefore: readonly string[];
  pathsAfter: readonly string[];
  supplied: readonly SuppliedLink[];
}

/** Places that belong together by the config, or by another check. */
export interface SuppliedLink {
  subject: string;
  evidence: readonly Evidence[];
  /** The coupling check found one rule in them. Nobody has vouched for that. */
  isRestated?: boolean;
}

/** What the rest of the repo says of a key. */
export interface Repo {
  /** The files that had the key before the change. */
  holders(key: number): readonly string[];
  /** `holders` may list more files than have a common key. This is sure. */
  has(path: string, key: number): boolean;
  /** How many files have it after the change. */
  remaining(key: number): number;
  /** 1 for a key in two files at most, falling towards 0 for one that is everywhere. */
  rarity(key: number): number;
}

/** One claim that the change altered. */
export interface Edit {
  /** Where it is, by its path after the change. */
  file: string;
  /** For each list of keys, the files that have most of the rare ones are read. */
  searches: readonly { keys: readonly number[]; most: number; least?: number }[];
  /** For those of its keys that no claim of the changed files has. */
  lookups?: readonly Lookup[];
  /** Files to read whatever they state. */
  targets?: readonly string[];
  /** The places in a file, as it was before the change, that stated the same. Of very many, only the first are taken. */
  linksTo(other: KnownFile, repo: Repo): Iterable<Link>;
}

export type Measures = Record<string, number | boolean>;

/** Where it still lags, or `followed` if it has the edit too, or `gone` if it no longer states the same at all. */
export type EndState = Site | "followed" | "gone";

/** An edit, and one other place that stated the same before it. */
export interface Link {
  kind: KindName;
  /** By the name that a reader would search for. */
  subject: string;
  edited: Site;
  other: Site;
  /** Equal for the links of one edit that ask for the same mend. */
  mend: string;
  /** The weights that suit its measures, where they are not those of its kind. */
  model?: string;
  measures: Measures;
  /** The two ends were all but the same, as wholes. */
  isTwin?: boolean;
  /** The two ends were unlike in some way before the edit. */
  differedBefore?: boolean;
  /** The words that the edit brings in. */
  news?: readonly string[];
  /** The other end in a later version of its file. */
  stateIn(version: KnownFile): EndState;
  /** In the code's own words. `place` is the other end's file, marked up as code, and `version` is that file now. */
  difference(place: string, version: KnownFile): string;
}

export interface Relation {
  /** From 0 to 1. */
  strength: number;
  reason: string;
  /** The part of the other claim, where it is not the whole. */
  site?: Site;
}
