import { describeGap, overlapOf } from "../../support/compare.js";
import { wordsOf } from "../../support/names.js";
import type { Check } from "./collect.js";
import { type Comparison, keyOf, type Reading, subjectOf } from "./reading.js";

/** A constant from another file, whose value is not known here. */
const FOREIGN_CONSTANT = /(?<![=\w])[A-Z][A-Z\d]*_[A-Z\d_]+/;
const HAS_NUMBER = /(^|[-+*/%<=])\d/;

/** How two copies of a rule differ, as far as it is more than wording. Pass the checks of the part that is copied. */
export function differenceOf(
  { copy, original, vocabulary, neighboursOf }: Comparison,
  ours: readonly Check[],
  theirs: readonly Check[],
): string | undefined {
  const unmatched = (checks: readonly Check[], others: readonly Check[]): Check[] => {
    const keys = new Set(others.map(keyOf));
    const texts = new Set(others.map(withoutLocals));
    // A threshold that only goes by another name is the same threshold, and a bare variable tells the reader nothing.
    return checks.filter(
      (check) =>
        !keys.has(keyOf(check)) &&
        !keyOf(check).endsWith("~") &&
        /\W/.test(check[3]) &&
        !texts.has(withoutLocals(check)),
    );
  };
  const [onlyOurs, onlyTheirs] = [unmatched(ours, theirs), unmatched(theirs, ours)];
  const unknown = new Set(
    [...onlyOurs, ...onlyTheirs].flatMap((check) => (FOREIGN_CONSTANT.test(keyOf(check)) ? wordsOf(keyOf(check)) : [])),
  );
  const telling = (checks: readonly Check[], own: Reading, other: Reading): string[] =>
    checks
      .filter((check) => vocabulary.isBusiness(check) && isNews(check, own, other))
      .filter((check) => !wordsOf(subjectOf(check)).some((word) => unknown.has(word)))
      // The other copy may leave the check to a helper, or to its caller.
      .filter((check) => !neighboursOf(other).some(({ checks }) => checks.some((each) => keyOf(each) === keyOf(check))))
      .map(([, , , text]) => text);
  return describeGap(
    "has",
    [copy.file, telling(onlyOurs, copy, original)],
    [original.file, telling(onlyTheirs, original, copy)],
  );
}

/** Of two functions that are otherwise the same: the numbers that were replaced by others, such as a fee. */
export function replacedNumbers({ copy, original }: Comparison): string | undefined {
  const numbersOf = ({ routine }: Reading): string[] =>
    routine.terms.flatMap((term) => (term.startsWith("#") ? term.slice(1) : []));
  const { onlyA, onlyB } = overlapOf(numbersOf(copy), numbersOf(original));
  return onlyA.length > 0 && onlyB.length > 0
    ? describeGap("has", [copy.file, onlyA], [original.file, onlyB])
    : undefined;
}

function withoutLocals([, , , text]: Check): string {
  return text.replace(/(?<![\w.'"`])[a-z]\w*(?![\w'"`])/g, "");
}

/** The check has a number in it, or a value or field that the other function never mentions. */
function isNews(check: Check, own: Reading, other: Reading): boolean {
  const key = keyOf(check);
  const mentions = ({ routine }: Reading, term: string): boolean => routine.terms.includes(term);
  if (key.startsWith("=")) return !mentions(other, key);
  if (HAS_NUMBER.test(key)) return true;
  const fields = (key.match(/\w+/g) ?? []).map((name) => `.${name}`).filter((field) => mentions(own, field));
  // Where both sides of a comparison or a sum are fields that both know, it is the operator that differs.
  return (
    fields.some((field) => !mentions(other, field)) || (fields.length > 1 && own.routine.nodes === other.routine.nodes)
  );
}
