import { groupBy } from "@x/core";
import type { Check, Routine } from "./collect.js";
import type { Vocabulary } from "./vocabulary.js";

/** A function, with what every comparison needs to know of it. */
export interface Reading {
  file: string;
  routine: Routine;
  /** Its checks about the product. */
  business: readonly Check[];
  messages: readonly string[];
  /** Its compound conditions about the product, by their signatures. */
  conditions: ReadonlyMap<string, Check[]>;
}

export interface Comparison {
  copy: Reading;
  original: Reading;
  /** The copy's checks about the product that the original makes too. */
  shared: Check[];
  /** How many different ones of them are more than a flag. */
  specific: number;
  vocabulary: Vocabulary;
  /** The functions of its file that one end calls, or is called by. */
  neighboursOf(end: Reading): Routine[];
}

/** What two functions have in common. */
export interface Overlap {
  closeness: number;
  difference?: string;
  /** The lines at each end, where only a part of the functions is the same. */
  spans?: readonly [Span, Span];
  /** For two whole functions: how much of their vocabulary is the same, from 0 to 1. */
  similarity?: number;
  /** How many reasons for a refusal they give in the same words, beyond the first. */
  reasons?: number;
}

export interface Span {
  line: number;
  endLine: number;
}

/** A check that is made in more files is an idiom of the repo. */
export const RARE = 12;

const NO_CONDITIONS: Reading["conditions"] = new Map();
/** Up to this many checks, a search is quicker than building a set. */
const FEW_CHECKS = 32;

const FLAG = /^\?|^[01]==|^0<|^(\w+)==\1$|^\w*[iI]d==\w*[iI]d$/;
const SENTENCE = /^=[a-z]\S*( \S+){3}/;

export const keyOf = (check: Check): string => check[0];
export const subjectOf = (check: Check): string => check[1];
export const lineOf = (check: Check): number => check[2];
/** Testing that something is set, or matching two records by the same field, is the weakest kind of decision. */
export const isSpecific = (check: Check): boolean => !FLAG.test(keyOf(check));
export const countKeys = (checks: readonly Check[]): number => new Set(checks.map(keyOf)).size;
export const countSubjects = (checks: readonly Check[]): number => new Set(checks.map(subjectOf)).size;
export const lastName = ({ name }: Routine): string => name.slice(name.lastIndexOf(".") + 1);

/** A sentence, such as the reason for a refusal. */
const isMessage = (term: string): boolean => SENTENCE.test(term);

/** Nothing for a function that decides nothing about the product. */
export function readRoutine(file: string, routine: Routine, vocabulary: Vocabulary): Reading | undefined {
  const business = routine.checks.filter(vocabulary.isBusiness);
  if (business.length === 0) return undefined;
  return {
    file,
    routine,
    business: business.length === routine.checks.length ? routine.checks : business,
    messages: routine.terms.filter(isMessage),
    conditions: conditionsOf(routine, business),
  };
}

/** Its terms and checks. A flag that is a field is among the terms already, and a local one is a matter of style. */
export function termsOf({ terms, checks }: Routine): string[] {
  return [...new Set([...terms, ...checks.map(keyOf).filter((key) => !key.startsWith("?"))])];
}

function conditionsOf({ checks }: Routine, business: readonly Check[]): Reading["conditions"] {
  if (business.length < 2) return NO_CONDITIONS;
  const conditions = new Map<string, Check[]>();
  const conditionOf = (check: Check): number => check[4];
  const businessIn = groupBy(business, conditionOf);
  groupBy(checks, conditionOf).forEach((condition, id) => {
    const own = businessIn.get(id) ?? [];
    if (own.length < 2 || countKeys(own) < 2 || !own.some(isSpecific)) return;
    const signature = [...new Set(condition.map(keyOf))].sort().join("&");
    // Of a condition that is repeated, the first stands.
    if (!conditions.has(signature)) conditions.set(signature, condition);
  });
  return conditions.size > 0 ? conditions : NO_CONDITIONS;
}

export const makes = ({ routine }: Reading, key: string): boolean => routine.checks.some((check) => check[0] === key);

export function sharedChecks({ business }: Reading, other: Reading): Check[] {
  if (business.length <= FEW_CHECKS) return business.filter((check) => makes(other, keyOf(check)));
  const keys = new Set(other.routine.checks.map(keyOf));
  return business.filter((check) => keys.has(keyOf(check)));
}

export function spanOf(checks: readonly Check[]): Span {
  const lines = checks.map(lineOf);
  return { line: Math.min(...lines), endLine: Math.max(...lines) };
}

export function within({ checks }: Routine, { line, endLine }: Span): Check[] {
  return checks.filter((check) => lineOf(check) >= line && lineOf(check) <= endLine);
}
