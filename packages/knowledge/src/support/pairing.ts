import { type Matching, matchItems } from "@x/codebase";
import { groupBy } from "@x/core";
import type { Claim } from "../claim.js";
import { overlapOf } from "./compare.js";

export interface Pairing<Value> extends Omit<Matching<Claim<Value>, Claim<Value>>, "earlier"> {
  /** The pairs that differ in content. */
  edited: [Claim<Value>, Claim<Value>][];
}

/**
 * Finds each claim of a file again in another version of it: by equal content, then by name and likeness, and then, for
 * one that was renamed, by likeness alone. `sortOf` keeps apart what cannot turn into each other.
 */
export function pairClaims<Value>(
  before: readonly Claim<Value>[],
  after: readonly Claim<Value>[],
  contentOf: (claim: Claim<Value>) => string,
  sortOf: (claim: Claim<Value>) => string = () => "",
): Pairing<Value> {
  const nameOf = (claim: Claim<Value>): string => `${sortOf(claim)}\0${claim.site.symbol}`;
  const equal = matchItems(before, after, [{ keys: (claim) => [`${nameOf(claim)}\0${contentOf(claim)}`] }]);
  const namesakes = groupBy([...equal.dropped, ...equal.added], nameOf);
  const fit = (was: Claim<Value>, now: Claim<Value>): number => {
    const isNamesake = was.site.symbol === now.site.symbol;
    const likeness = overlapOf(was.keys, now.keys).jaccard + Number(isNamesake) / 2;
    return likeness >= 0.7 || (isNamesake && namesakes.get(nameOf(was))?.length === 2) ? likeness : 0;
  };
  const { pairs, dropped, added } = matchItems(equal.dropped, equal.added, [{ keys: (claim) => [sortOf(claim)], fit }]);
  const edited = pairs.filter(([was, now]) => contentOf(was) !== contentOf(now));
  return { pairs: [...equal.pairs, ...pairs], edited, dropped, added };
}
