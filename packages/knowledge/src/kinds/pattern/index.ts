import { joinCollectors, mapCollector } from "@x/codebase";
import { type Claim, claimsOf, type KnownFile, keyOf } from "../../claim.js";
import { pairClaims } from "../../support/pairing.js";
import { named, nameLikeness, quote } from "../../support/text.js";
import { wordsAsSpelled } from "../../support/words.js";
import type { Edit, Kind, Link, Repo } from "../kind.js";
import { addressCollector } from "./addresses.js";
import { type Pattern, patternCollector } from "./collect.js";

interface Value {
  source: string;
  /** For an address. */
  host?: string;
}
type PatternClaim = Claim<Value>;

const FILES_PER_PATTERN = 12;

const patternsOf = (file: KnownFile): PatternClaim[] => claimsOf<Value>(file, "pattern");
const show = ({ source, host }: Value): string => quote(host ? source : `/${source}/`);

function toClaim({ name, source, line }: Pattern, host?: string): PatternClaim {
  const keys = [source, ...(host ? [host] : [])].map((text) => keyOf("pattern", text));
  return { kind: "pattern", role: "restates", keys, site: { line, symbol: name }, value: { source, host } };
}

/** Regular expressions and web addresses. */
export const patterns: Kind = {
  names: ["pattern"],
  collector: joinCollectors("patterns", [
    mapCollector(patternCollector, (all) => all.map((pattern) => toClaim(pattern))),
    mapCollector(addressCollector, (all) => all.map((address) => toClaim(address, address.source.split("/")[2]))),
  ]),
  lookupsOf(claim) {
    const { source, host = source } = (claim as PatternClaim).value;
    return [source, host].map((text) => ({ key: keyOf("pattern", text), words: wordsAsSpelled(text) }));
  },
  editsOf: ({ files }) =>
    files.flatMap(({ before, after }) => {
      if (!before || !after) return [];
      const sortOf = ({ value, site }: PatternClaim): string => `${value.host === undefined} ${site.symbol}`;
      const { edited, dropped, added } = pairClaims(
        patternsOf(before),
        patternsOf(after),
        ({ value }) => value.source,
        sortOf,
      );
      // Several under one name are told apart by their order.
      for (const was of dropped) {
        const index = added.findIndex((now) => sortOf(now) === sortOf(was));
        for (const now of index < 0 ? [] : added.splice(index, 1)) edited.push([was, now]);
      }
      return edited.map(
        ([was, now]): Edit => ({
          file: after.path,
          searches: [{ keys: was.keys, most: FILES_PER_PATTERN }],
          linksTo: (file, repo) => patternsOf(file).flatMap((other) => linkTo(was, now, other, repo)),
        }),
      );
    }),
  relate(ours, theirs, repo) {
    const [pattern, other] = [ours as PatternClaim, theirs as PatternClaim];
    if (pattern.value.source !== other.value.source) return undefined;
    return { strength: 0.4 + 0.5 * repo.rarity(pattern.keys[0] ?? 0), reason: `has ${show(other.value)}` };
  },
};

function linkTo(was: PatternClaim, now: PatternClaim, other: PatternClaim, repo: Repo): Link[] {
  const { source, host } = was.value;
  const isEqual = other.value.source === source;
  const isBelow =
    host !== undefined && other.value.source.startsWith(`${source}/`) && !now.value.source.startsWith(source);
  if (other === was || !(isEqual || isBelow)) return [];
  return [
    {
      kind: "pattern",
      subject: was.site.symbol ?? source,
      edited: now.site,
      other: other.site,
      mend: source,
      measures: {
        address: host !== undefined,
        equal: isEqual,
        newHost: host !== now.value.host,
        newToRepo: repo.holders(now.keys[0] ?? 0).length === 0,
        length: Math.log(source.length / 14),
        rarity: repo.rarity(was.keys[0] ?? 0),
        nameLikeness: nameLikeness(was.site.symbol, other.site.symbol),
      },
      stateIn(version) {
        const all = patternsOf(version);
        const left = all.find(
          ({ value, site }) => value.source === other.value.source && site.symbol === other.site.symbol,
        );
        return left?.site ?? (all.some(({ value }) => value.source.startsWith(now.value.source)) ? "followed" : "gone");
      },
      difference: (place) =>
        `${show(was.value)} became ${show(now.value)}; ${named(other.site.symbol, place)} still has the old one`,
    },
  ];
}
