import { LARGEST_COUNT } from "../model/feature.js";

// 1,000 and 1.000 are a thousand in some countries and one in others.
const AMBIGUOUS = /^\+?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUP_SEPARATOR = /(?<=\d)[\s'’_](?=\d{3}(?!\d))/g;
const FULL_WIDTH_DIGIT = /[０-９]/g;
const DECIMAL = /^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i;

/** The count that `typed` spells, or what is wrong with it. */
export function parseCount(typed: string): number | { fault: string } {
  const text = typed.replace(FULL_WIDTH_DIGIT, (digit) => digit.normalize("NFKC")).replace(GROUP_SEPARATOR, "");
  if (AMBIGUOUS.test(text)) return { fault: "is ambiguous: its separator could mark thousands or decimals" };
  if (!DECIMAL.test(text)) return { fault: "is not a number" };
  const count = Number(text.replace(",", "."));
  if (count < 0) return { fault: "is negative" };
  if (count > LARGEST_COUNT) return { fault: `is over the limit of ${LARGEST_COUNT}` };
  // `abs` turns -0 into 0.
  return Number.isInteger(count) ? Math.abs(count) : { fault: "is not a whole number" };
}
