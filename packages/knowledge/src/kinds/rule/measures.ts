import { sumOf } from "@x/core";
import type { Measures } from "../kind.js";
import type { Check } from "./collect.js";
import { type Comparison, isSpecific, keyOf, type Overlap } from "./reading.js";

/** A helper that only converts or adds up makes fewer choices than this. */
const CHOICES_OF_A_RULE = 2;
/** A function of this many syntax nodes, about 25 lines, is not slight whatever it decides. */
const LONG = 150;

/** What tells one rule of the product from a helper that anyone might write. */
export function measureRules(comparison: Comparison, { similarity, reasons = 0 }: Overlap): Measures {
  const { copy, original, shared } = comparison;
  const [a, b] = [copy.routine, original.routine];
  const worth = new Map(shared.map((check) => [keyOf(check), worthOf(check, a.terms, b.terms)]));
  const choices = sumOf(worth.values(), Number) + reasons;
  const nodes = Math.min(a.nodes, b.nodes);
  return {
    choices: Math.log1p(choices),
    slight: choices < CHOICES_OF_A_RULE && !(similarity && nodes >= LONG),
    similarity: similarity ?? 0,
    size: similarity ? Math.log((3 * nodes) / LONG) : 0,
  };
}

/**
 * What a check counts for. A value or a figure that somebody chose, or a comparison of fields, is a choice. A flag is
 * half of one. A sum, or a comparison of local variables, is none.
 */
function worthOf(check: Check, ...vocabularies: readonly string[][]): number {
  const key = keyOf(check);
  if (!isSpecific(check) || /^\d+==/.test(key)) return 0.5;
  if (/^=|~$|^[-+*/%<][\d.]+$|^[\d.]+<$/.test(key)) return 1;
  const operands = key.split(/==|</);
  const isField = (name: string): boolean => vocabularies.some((terms) => terms.includes(`.${name}`));
  return Number(operands.length > 1 && operands.some(isField));
}
