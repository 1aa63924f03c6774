import { compareText } from "@x/core";
import { countEach } from "./collections.js";

/** Each distinct text with its count, the commonest first. */
export function tally(texts: Iterable<string>): [string, number][] {
  return [...countEach(texts)].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}
