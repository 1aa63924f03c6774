import { overlapOf } from "../../support/compare.js";
import { sum } from "../../support/text.js";
import type { Measures } from "../kind.js";
import type { Check } from "./collect.js";
import { type Comparison, isFirm, keyOf, type Overlap, RARE, termsOf } from "./reading.js";

/** What tells one rule of the product from a helper that anyone might write. */
export function measureRules(comparison: Comparison, { similarity, reasons = 0 }: Overlap): Measures {
  const { copy, original, shared, vocabulary } = comparison;
  const [a, b] = [copy.routine, original.routine];
  const worth = new Map(shared.map((check) => [keyOf(check), worthOf(check, a.terms, b.terms)]));
  const choices = sum(worth.values(), Number) + reasons;
  const common = overlapOf(termsOf(a), termsOf(b)).shared;
  const isWhole = similarity !== undefined;
  return {
    choices: Math.log1p(choices),
    fewChoices: choices < 2,
    whole: isWhole,
    similarity: similarity ?? 0,
    size: isWhole ? Math.log(Math.min(a.nodes, b.nodes) / 50) : 0,
    fields: Math.log1p(common.filter(vocabulary.isOwnField).length),
    rareTerms: Math.log1p(common.filter((term) => vocabulary.frequency(term) <= RARE).length),
    drawing: Number(a.view ?? 0) + Number(b.view ?? 0),
  };
}

/**
 * What a check counts for. A value or a figure that somebody chose, or a comparison of fields, is a choice. A flag is
 * half of one. A sum, or a comparison of local variables, is none.
 */
function worthOf(check: Check, ...vocabularies: readonly string[][]): number {
  const key = keyOf(check);
  if (!isFirm(check) || /^\d+==/.test(key)) return 0.5;
  if (/^=|~$|^[-+*/%<][\d.]+$|^[\d.]+<$/.test(key)) return 1;
  const operands = key.split(/==|</);
  const isField = (name: string): boolean => vocabularies.some((terms) => terms.includes(`.${name}`));
  return Number(operands.length > 1 && operands.some(isField));
}
