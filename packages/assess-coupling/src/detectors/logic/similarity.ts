import { groupBy } from "@x/core";
import { describeGap, overlapOf, topicOf } from "../copies/compare.js";
import type { Check, Routine } from "./collect.js";
import type { Vocabulary } from "./vocabulary.js";

export interface Reading {
  routine: Routine;
  features: ReadonlySet<string>;
  /** Its compound conditions about the product, by their signatures. */
  conditions: ReadonlyMap<string, Check[]>;
}

export interface Likeness {
  weight: number;
  difference?: string;
  /** The lines at each end, where only a part of the functions is the same. */
  spans?: readonly [Span, Span];
  /** Two whole functions agree, in several decisions about the product's own data. */
  central?: boolean;
}

export interface Span {
  line: number;
  endLine: number;
}

/** A check that more functions make is an idiom of the repo. */
const RARE = 12;
/** The checks of one rule stand this close together. */
const BLOCK_LINES = 30;

const STOCK_MESSAGE =
  /went wrong|try again|error occurred|not found|unexpected|unknown error|failed to|unable to|could not|is required|not authori[sz]ed|not authenticated|logged in|must be used|select |not implemented/;

const PREDICATE = /^(is|can|has|should|may|contains|needs|requires)(?=[A-Z])/;

const keyOf = ([key]: Check): string => key;
/** Testing that something is set, or matching two records by the same field, is the weakest kind of decision. */
const isFlag = (check: Check): boolean => /^\?|^[01]==|^0<|^(\w+)==\1$|^\w*[iI]d==\w*[iI]d$/.test(keyOf(check));
/** A sentence, such as the reason for a refusal. */
export const isMessage = (term: string): boolean =>
  /^=[a-z]\S*( \S+){3}/.test(term) && !STOCK_MESSAGE.test(term) && !/(^=| )(flex|\w+-\d+|\w+-\w+ \w+-\w+)/.test(term);
const lastName = ({ name }: Routine): string => name.slice(name.lastIndexOf(".") + 1);

/** Whether two functions hold the same rule: as wholes, in one block, or in one condition. */
export function compareRoutines(copy: Reading, original: Reading, vocabulary: Vocabulary): Likeness | undefined {
  const [a, b] = [copy.routine, original.routine];
  // A caller speaks its callee's language, and repeats nothing.
  const calls = (caller: Reading, callee: Reading): boolean =>
    caller.features.has(`(${lastName(callee.routine)}`) && !callee.features.has(`(${lastName(callee.routine)}`);
  if (calls(copy, original) || calls(original, copy)) return undefined;
  return (
    asWholes(copy, original, vocabulary) ??
    asBlocks(copy, original, vocabulary) ??
    asConditions(copy, original, vocabulary) ??
    asRefusals(a, b, vocabulary)
  );
}

function sharedChecks(routine: Routine, other: Routine, vocabulary: Vocabulary): Check[] {
  const keys = new Set(other.checks.map(keyOf));
  return routine.checks.filter((check) => keys.has(keyOf(check)) && vocabulary.isBusiness(check));
}

const distinct = (checks: readonly Check[], part: 0 | 1): number => new Set(checks.map((check) => check[part])).size;

/** Equal for `refund` and `refundable`. */
const stemsOf = (routine: Routine): string[] => topicOf(lastName(routine)).map((word) => word.slice(0, 6));

function asWholes(copy: Reading, original: Reading, vocabulary: Vocabulary): Likeness | undefined {
  const [a, b] = [copy.routine, original.routine];
  const shared = sharedChecks(a, b, vocabulary);
  const firmChecks = shared.filter((check) => !isFlag(check));
  const firm = distinct(firmChecks, 0);
  const decisions = firm + distinct(shared.filter(isFlag), 0) / 2;
  if (shared.length === 0) return undefined;
  const { shared: common, onlyA, onlyB } = overlapOf(copy.features, original.features);
  const fields = common.filter(vocabulary.isOwnField).length;
  // Plumbing gets copied too. A rule decides more than once, or about the product's own data.
  if (firm < 2 && firm + fields < 2) return undefined;

  const mass = (features: readonly string[]): number =>
    features.reduce((sum, feature) => sum + vocabulary.weight(feature), 0);
  const similarity = mass(common) / (mass(common) + mass(onlyA) + mass(onlyB));
  const names = overlapOf(stemsOf(a), stemsOf(b)).jaccard;
  const rare = common.filter((feature) => vocabulary.frequency(feature) <= RARE).length;
  // Two switches over one enum are alike in their labels alone.
  const isDispatch =
    firm >= 2 && distinct(firmChecks, 1) === 1 && firmChecks.every((check) => keyOf(check).startsWith("="));
  const labels = new Set([...a.checks, ...b.checks].flatMap(([key, subject]) => [key, `.${subject}`]));
  const outcomesOf = ({ terms }: Routine): string[] => terms.filter((term) => !labels.has(term));
  if (isDispatch && a.hash !== b.hash && names < 1 && overlapOf(outcomesOf(a), outcomesOf(b)).jaccard < 0.5)
    return undefined;

  const isClone =
    a.hash === b.hash && (decisions >= (a.nodes >= 40 ? 1 : 2) || (decisions > 0 && names === 1 && rare >= 4));
  const isNearClone = similarity >= 0.7 && (decisions >= 2 ? common.length >= 5 : decisions >= 1 && rare >= 6);
  const isReworded = similarity >= 0.5 && firm >= 3 && distinct(shared, 1) >= 2 && rare >= 4;
  const isParaphrase = names >= 0.6 && similarity >= 0.4 && decisions >= 2 && common.length >= 4;
  const isRewrite = names >= 0.5 && similarity >= 0.55 && decisions >= 1 && common.length >= 15 && rare >= 4;
  // Views have much wiring in common, whatever they show.
  const isView = a.view || b.view;
  const isSame = isView
    ? firm >= 2 && similarity >= (names === 1 ? 0.6 : 0.8)
    : isClone || isNearClone || isReworded || isParaphrase || isRewrite;
  if (!isSame) return undefined;
  const figures = firmChecks.filter((check) => /^[-+*/<]\d|\d<$/.test(keyOf(check))).length;
  return {
    weight: 100 + decisions * similarity,
    difference: a.hash === b.hash ? undefined : differenceOf(a.checks, b.checks, vocabulary),
    central: !isView && firm >= 2 && fields + figures >= 2 && similarity >= 0.55,
  };
}

/** The run of checks, within one block, that has the most distinct ones. */
function densest(checks: readonly Check[]): Check[] {
  let best: Check[] = [];
  for (const [, , start] of checks) {
    const block = checks.filter(([, , line]) => line >= start && line < start + BLOCK_LINES);
    if (distinct(block, 0) > distinct(best, 0)) best = block;
  }
  return best;
}

function spanOf(checks: readonly Check[]): Span {
  const lines = checks.map(([, , line]) => line);
  return { line: Math.min(...lines), endLine: Math.max(...lines) };
}

export function within({ checks }: Routine, { line, endLine }: Span): Check[] {
  return checks.filter(([, , at]) => at >= line && at <= endLine);
}

function asBlocks(copy: Reading, original: Reading, vocabulary: Vocabulary): Likeness | undefined {
  const [a, b] = [copy.routine, original.routine];
  const ours = densest(sharedChecks(a, b, vocabulary));
  const keys = new Set(ours.map(keyOf));
  const theirs = densest(b.checks.filter((check) => keys.has(keyOf(check))));
  const decisions = theirs.filter((check) => !isFlag(check));
  const rare = decisions.filter((check) => vocabulary.frequency(keyOf(check)) <= RARE);
  if (distinct(decisions, 0) < 3 || distinct(rare, 0) < 2) return undefined;

  const spans = [spanOf(ours), spanOf(theirs)] as const;
  const [inOurs, inTheirs] = [within(a, spans[0]), within(b, spans[1])];
  const agreement = overlapOf(
    inOurs.filter(vocabulary.isBusiness).map(keyOf),
    inTheirs.filter(vocabulary.isBusiness).map(keyOf),
  ).jaccard;
  // Two switches over one enum make the same checks for different ends. A rule looks at several things, or does the same.
  const subjects = Math.min(
    distinct(
      ours.filter((check) => !isFlag(check)),
      1,
    ),
    distinct(decisions, 1),
  );
  const checked = new Set([...a.checks, ...b.checks].map(keyOf));
  const outcomes = overlapOf(a.terms, b.terms).shared.filter(
    (term) => !checked.has(term) && !term.startsWith(".") && vocabulary.frequency(term) <= RARE / 2,
  ).length;
  if (agreement < 0.6 || (subjects < 3 && (outcomes < 3 || a.view || b.view))) return undefined;
  return {
    weight: 50 + distinct(theirs, 0),
    spans,
    difference: differenceOf(inOurs, inTheirs, vocabulary),
  };
}

/** One compound condition, written out twice. */
function asConditions(copy: Reading, original: Reading, vocabulary: Vocabulary): Likeness | undefined {
  const [a, b] = [copy.routine, original.routine];
  for (const [signature, ours] of copy.conditions) {
    const theirs = original.conditions.get(signature);
    if (!theirs) continue;
    const decisions = distinct(
      ours.filter((check) => !isFlag(check)),
      0,
    );
    const predicates = [a, b].filter(
      (routine) =>
        !routine.view && PREDICATE.test(lastName(routine)) && distinct(routine.checks, 0) <= distinct(ours, 0) + 1,
    );
    // A few members of one enum are listed for many reasons, so the other end must speak of the predicate's topic.
    const isNamedRule = predicates.some((predicate) => {
      const other = predicate === a ? b : a;
      const spoken = [other.name, ...other.checks.map(([, subject]) => subject)].flatMap(topicOf);
      return (
        topicOf(lastName(predicate).replace(PREDICATE, "")).some((word) => spoken.includes(word)) &&
        (decisions >= 3 || distinct(ours, 1) >= 2 || predicates.length === 2)
      );
    });
    if (
      isNamedRule ||
      (decisions >= 2 &&
        distinct(ours, 0) >= 3 &&
        distinct(
          ours.filter((check) => !isFlag(check) && vocabulary.isBusiness(check)),
          1,
        ) >= 2)
    ) {
      return {
        weight: ours.length,
        spans: [spanOf(ours), spanOf(theirs)],
      };
    }
  }
  return undefined;
}

/** The same cases refused in the same words, however the code around them is written. */
function asRefusals(a: Routine, b: Routine, vocabulary: Vocabulary): Likeness | undefined {
  const messages = overlapOf(a.terms, b.terms).shared.filter(
    (term) => isMessage(term) && !a.checks.some(([key]) => key === term) && vocabulary.frequency(term) <= RARE / 2,
  );
  const shared = sharedChecks(a, b, vocabulary);
  const decisions = distinct(
    shared.filter((check) => !isFlag(check)),
    0,
  );
  if (messages.length === 0 || (a.view && b.view) || shared.length === 0 || messages.length + decisions < 3)
    return undefined;
  return { weight: 20 + messages.length + decisions, spans: [spanOf(shared), spanOf(sharedChecks(b, a, vocabulary))] };
}

function signatureOf(condition: readonly Check[]): string {
  return [...new Set(condition.map(keyOf))].sort().join("&");
}

export function conditionsOf({ checks }: Routine, vocabulary: Vocabulary): Map<string, Check[]> {
  const compound = [...groupBy(checks, ([, , , , condition]) => condition).values()].filter((condition) => {
    const business = condition.filter(vocabulary.isBusiness);
    return distinct(business, 0) >= 2 && !business.every(isFlag);
  });
  // Of a condition that is repeated, the first stands.
  return new Map([...groupBy(compound, signatureOf)].map(([signature, [first = []]]) => [signature, first]));
}

function differenceOf(ours: readonly Check[], theirs: readonly Check[], vocabulary: Vocabulary): string | undefined {
  const only = (checks: readonly Check[], others: readonly Check[]): Check[] => {
    const keys = new Set(others.map(keyOf));
    // A threshold that only goes by another name is the same threshold, and a bare variable tells the reader nothing.
    return checks.filter(
      (check) =>
        !keys.has(keyOf(check)) && !keyOf(check).endsWith("~") && vocabulary.isBusiness(check) && /\W/.test(check[3]),
    );
  };
  const [first, second] = [only(ours, theirs), only(theirs, ours)];
  const withoutLocals = ([, , , text]: Check): string => text.replace(/(?<![\w.'"`])[a-z]\w*(?![\w'"`])/g, "");
  const unmatched = (checks: readonly Check[], others: readonly Check[]): string[] =>
    checks
      .filter((check) => !others.some((other) => withoutLocals(other) === withoutLocals(check)))
      .map(([, , , text]) => text);
  return describeGap("has", unmatched(first, second), unmatched(second, first));
}
