import { overlapOf, topicOf } from "../../support/compare.js";
import type { Check, Routine } from "./collect.js";
import { differenceOf } from "./difference.js";
import {
  type Comparison,
  countKeys,
  countSubjects,
  isSpecific,
  keyOf,
  lastName,
  lineOf,
  makes,
  type Overlap,
  RARE,
  sharedChecks,
  spanOf,
  subjectOf,
  within,
} from "./reading.js";

/** The checks of one rule stand this close together. */
const BLOCK_LINES = 30;
const PREDICATE = /^(is|can|has|should|may|contains|needs|requires)(?=[A-Z])/;

/** The run of checks, within one block, that has the most distinct ones. */
function densest(checks: readonly Check[]): Check[] {
  let best: Check[] = [];
  let most = 0;
  for (const start of new Set(checks.map(lineOf))) {
    const block = checks.filter((check) => lineOf(check) >= start && lineOf(check) < start + BLOCK_LINES);
    if (block.length > most && countKeys(block) > most) [best, most] = [block, countKeys(block)];
  }
  return best;
}

/** One block of checks, in two functions that do other things too. */
export function asBlocks(comparison: Comparison): Overlap | undefined {
  const { copy, original, shared, specific, vocabulary } = comparison;
  if (specific < 3) return undefined;
  const [a, b] = [copy.routine, original.routine];
  const ours = densest(shared);
  const keys = new Set(ours.map(keyOf));
  const theirs = densest(b.checks.filter((check) => keys.has(keyOf(check))));
  const decisions = theirs.filter(isSpecific);
  const rare = decisions.filter((check) => vocabulary.frequency(keyOf(check)) <= RARE);
  if (countKeys(decisions) < 3 || countKeys(rare) < 2) return undefined;

  const spans = [spanOf(ours), spanOf(theirs)] as const;
  const [inOurs, inTheirs] = [within(a, spans[0]), within(b, spans[1])];
  const businessKeys = (checks: readonly Check[]): string[] => checks.filter(vocabulary.isBusiness).map(keyOf);
  if (overlapOf(businessKeys(inOurs), businessKeys(inTheirs)).jaccard < 0.6) return undefined;
  // Two switches over one enum make the same checks for different ends. A rule looks at several things, or does the same.
  const subjects = Math.min(countSubjects(ours.filter(isSpecific)), countSubjects(decisions));
  const isOutcome = (term: string): boolean =>
    !makes(copy, term) && !makes(original, term) && !term.startsWith(".") && vocabulary.frequency(term) <= RARE / 2;
  const outcomes = overlapOf(a.terms, b.terms).shared.filter(isOutcome).length;
  if (subjects < 3 && (outcomes < 3 || a.view || b.view)) return undefined;
  return { closeness: 50 + countKeys(theirs), spans, difference: differenceOf(comparison, inOurs, inTheirs) };
}

/** One compound condition, written out twice. */
export function asConditions({ copy, original, vocabulary }: Comparison): Overlap | undefined {
  for (const [signature, ours] of copy.conditions) {
    const theirs = original.conditions.get(signature);
    if (!theirs) continue;
    const specific = ours.filter(isSpecific);
    const isSizeable =
      countKeys(specific) >= 2 && countKeys(ours) >= 3 && countSubjects(specific.filter(vocabulary.isBusiness)) >= 2;
    if (isSizeable || isNamedRule(copy.routine, original.routine, ours)) {
      return { closeness: ours.length, spans: [spanOf(ours), spanOf(theirs)] };
    }
  }
  return undefined;
}

/** One end is a predicate that holds little but this condition. */
function isNamedRule(a: Routine, b: Routine, condition: readonly Check[]): boolean {
  const predicates = [a, b].filter(
    (routine) =>
      !routine.view && PREDICATE.test(lastName(routine)) && countKeys(routine.checks) <= countKeys(condition) + 1,
  );
  if (countKeys(condition.filter(isSpecific)) < 3 && countSubjects(condition) < 2 && predicates.length < 2)
    return false;
  // A few members of one enum are listed for many reasons, so the other end must speak of the predicate's topic.
  return predicates.some((predicate) => {
    const other = predicate === a ? b : a;
    const spoken = [other.name, ...other.checks.map(subjectOf)].flatMap(topicOf);
    return topicOf(lastName(predicate).replace(PREDICATE, "")).some((word) => spoken.includes(word));
  });
}

/** The same cases refused in the same words, however the code around them is written. */
export function asRefusals({ copy, original, shared, specific, vocabulary }: Comparison): Overlap | undefined {
  const messages = copy.messages.filter(
    (term) => original.messages.includes(term) && !makes(copy, term) && vocabulary.frequency(term) <= RARE / 2,
  ).length;
  if (messages === 0 || (copy.routine.view && original.routine.view) || messages + specific < 3) return undefined;
  return {
    closeness: 20 + messages + specific,
    reasons: messages - 1,
    spans: [spanOf(shared), spanOf(sharedChecks(original, copy))],
  };
}
