import { overlapOf, topicOf } from "../../support/compare.js";
import type { Check, Routine } from "./collect.js";
import { differenceOf, replacedNumbers } from "./difference.js";
import {
  type Comparison,
  countKeys,
  countSubjects,
  isSpecific,
  keyOf,
  lastName,
  type Overlap,
  RARE,
  termsOf,
} from "./reading.js";

/** How much two functions have in common. */
interface Measures {
  /** The weight of their common terms, as a share of all. */
  similarity: number;
  /** Counts of common terms. */
  common: number;
  rare: number;
  /** Shared checks, a flag counting as half. */
  decisions: number;
  specific: number;
  subjects: number;
  /** How alike their names are, from 0 to 1. */
  names: number;
}

/** Below this, only the same tree counts. */
const LEAST_SIMILARITY = 0.4;

const WAYS_TO_BE_ALIKE: Readonly<Record<string, (measures: Measures) => boolean>> = {
  nearClone: ({ similarity, decisions, common, rare }) =>
    similarity >= 0.7 && (decisions >= 2 ? common >= 5 : decisions >= 1 && rare >= 6),
  reworded: ({ similarity, specific, subjects, rare }) =>
    similarity >= 0.5 && specific >= 3 && subjects >= 2 && rare >= 4,
  paraphrase: ({ names, similarity, decisions, common }) =>
    names >= 0.6 && similarity >= LEAST_SIMILARITY && decisions >= 2 && common >= 4,
  rewrite: ({ names, similarity, decisions, common, rare }) =>
    names >= 0.5 && similarity >= 0.55 && decisions >= 1 && common >= 15 && rare >= 4,
};

/** Equal for `refund` and `refundable`. */
const stemsOf = (routine: Routine): string[] => topicOf(lastName(routine)).map((word) => word.slice(0, 6));

/** Two functions that hold the same rule from top to bottom. */
export function asWholes(comparison: Comparison): Overlap | undefined {
  const { copy, original, shared, specific, vocabulary } = comparison;
  const [a, b] = [copy.routine, original.routine];
  const { shared: common, onlyA, onlyB, jaccard } = overlapOf(termsOf(a), termsOf(b));
  // Weighing asks the index about every term, and would not make up for this.
  if (jaccard < LEAST_SIMILARITY / 2 && a.hash !== b.hash) return undefined;
  const inCommon = vocabulary.weightOf(common);
  const similarity = inCommon / (inCommon + vocabulary.weightOf([...onlyA, ...onlyB]) || 1);
  if (similarity < LEAST_SIMILARITY && a.hash !== b.hash) return undefined;
  const fields = common.filter(vocabulary.isOwnField).length;
  // Plumbing gets copied too. A rule decides more than once, or about the product's own data.
  if (specific + fields < 2) return undefined;

  const measures: Measures = {
    similarity,
    common: common.length,
    rare: common.filter((term) => vocabulary.frequency(term) <= RARE).length,
    decisions: (specific + countKeys(shared)) / 2,
    specific,
    subjects: countSubjects(shared),
    names: overlapOf(stemsOf(a), stemsOf(b)).jaccard,
  };
  const specificChecks = shared.filter(isSpecific);
  if (!areAlike(a, b, measures) || shareOnlyLabels(a, b, specificChecks, measures)) return undefined;
  const isClone = a.nodes === b.nodes && !a.view && !b.view;
  return {
    closeness: 100 + measures.decisions * similarity,
    difference: differenceOf(comparison, a.checks, b.checks) ?? (isClone ? replacedNumbers(comparison) : undefined),
    similarity,
  };
}

function areAlike(a: Routine, b: Routine, measures: Measures): boolean {
  const { similarity, decisions, specific, names, rare } = measures;
  // Views have much wiring in common, whatever they show.
  if (a.view || b.view) return specific >= 2 && similarity >= (names === 1 ? 0.6 : 0.8);
  const isClone = a.hash === b.hash && (decisions >= (a.nodes >= 40 ? 1 : 2) || (names === 1 && rare >= 4));
  return isClone || Object.values(WAYS_TO_BE_ALIKE).some((holds) => holds(measures));
}

/** Two switches over one enum are alike in their labels alone. */
function shareOnlyLabels(
  a: Routine,
  b: Routine,
  specificChecks: readonly Check[],
  { specific, names }: Measures,
): boolean {
  const isDispatch =
    specific >= 2 &&
    countSubjects(specificChecks) === 1 &&
    specificChecks.every((check) => keyOf(check).startsWith("="));
  if (!isDispatch || a.hash === b.hash || names === 1) return false;
  const labels = new Set([...a.checks, ...b.checks].flatMap(([key, subject]) => [key, `.${subject}`]));
  const outcomesOf = ({ terms }: Routine): string[] => terms.filter((term) => !labels.has(term));
  return overlapOf(outcomesOf(a), outcomesOf(b)).jaccard < 0.5;
}
