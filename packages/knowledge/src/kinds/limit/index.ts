import { mapCollector } from "@x/codebase";
import { code } from "@x/core";
import { type Claim, claimsOf, type KnownFile, keyOf, type Lookup } from "../../claim.js";
import { overlapOf, topicOf } from "../../support/compare.js";
import { pairClaims } from "../../support/pairing.js";
import { named } from "../../support/text.js";
import { singularOrPlural, wordsAsSpelled } from "../../support/words.js";
import type { Edit, Kind, Link, Repo } from "../kind.js";
import { type Limit, limitCollector } from "./collect.js";

type LimitClaim = Claim<Limit>;

const FILES_PER_LIMIT = 12;
/** They say which way a limit points, not what it is about. */
const BOUND_WORD = /^(min|minimum|max|maximum|limit)$/;

const limitsOf = (file: KnownFile): LimitClaim[] => claimsOf<Limit>(file, "limit");
const subjectOf = ({ name }: Limit): string[] => topicOf(name).filter((word) => !BOUND_WORD.test(word));
const identityOf = ({ value: { form, scope, name, bound } }: LimitClaim): string => [form, scope, name, bound].join();

function lookupsOf(limit: Limit): Lookup[] {
  const words = subjectOf(limit);
  const keyWith = (word: string): number => keyOf(String(limit.value), word);
  if (words.length === 0) return [{ key: keyWith(limit.name), words: wordsAsSpelled(limit.name) }];
  return words.map((word) => ({ key: keyWith(word), words: [singularOrPlural(word)] }));
}

function toClaim(limit: Limit): LimitClaim {
  return {
    kind: "limit",
    role: limit.form === "constant" ? "defines" : "restates",
    keys: lookupsOf(limit).map(({ key }) => key),
    site: { line: limit.line, symbol: limit.name },
    value: limit,
  };
}

export const limits: Kind = {
  names: ["limit"],
  collector: mapCollector(limitCollector, (all) => all.map(toClaim)),
  lookupsOf: (claim) => lookupsOf((claim as LimitClaim).value),
  editsOf: ({ files }) =>
    files.flatMap(({ before, after }) => {
      if (!before || !after) return [];
      const { edited } = pairClaims(limitsOf(before), limitsOf(after), ({ value }) => String(value.value), identityOf);
      return edited.map(
        ([was, now]): Edit => ({
          file: after.path,
          searches: [{ keys: was.keys, most: FILES_PER_LIMIT }],
          linksTo: (file, repo) => limitsOf(file).flatMap((other) => linkTo(was, now, other, repo)),
        }),
      );
    }),
  relate(ours, theirs, repo) {
    const [limit, other] = [ours as LimitClaim, theirs as LimitClaim];
    const strength = areComparable(limit, other)
      ? overlapOf(limit.keys, other.keys).jaccard * rarityOf(limit, other, repo)
      : 0;
    const isNamed = limit.role === "defines" || other.role === "defines";
    return { strength: strength * (isNamed ? 1 : 0.6), reason: `has the same number, ${other.value.value}` };
  },
};

function areComparable({ value: a }: LimitClaim, { value: b }: LimitClaim): boolean {
  return (
    a.value === b.value && (a.bound === b.bound || a.bound === "value" || b.bound === "value" || a.form !== b.form)
  );
}

function rarityOf(a: LimitClaim, b: LimitClaim, repo: Repo): number {
  return Math.max(0, ...overlapOf(a.keys, b.keys).shared.map(repo.rarity));
}

function linkTo(was: LimitClaim, now: LimitClaim, other: LimitClaim, repo: Repo): Link[] {
  const { jaccard, shared } = overlapOf(was.keys, other.keys);
  if (other === was || shared.length === 0 || !areComparable(was, other)) return [];
  const [ours, theirs] = [was.value, other.value];
  const scopes = overlapOf(topicOf(`${ours.scope} ${ours.name}`), topicOf(`${theirs.scope} ${theirs.name}`));
  return [
    {
      kind: "limit",
      subject: ours.name,
      edited: now.site,
      other: other.site,
      mend: "",
      measures: {
        nameLikeness: jaccard,
        scopeLikeness: scopes.jaccard,
        sameConstant: ours.name === theirs.name && /^[A-Z\d_]+$/.test(ours.name),
        words: Math.log(shared.length),
        rarity: rarityOf(was, other, repo),
      },
      stateIn(version) {
        const namesakes = limitsOf(version).filter((limit) => identityOf(limit) === identityOf(other));
        const holding = (value: number): LimitClaim | undefined =>
          namesakes.find((limit) => limit.value.value === value);
        return holding(theirs.value)?.site ?? (holding(now.value.value) ? "followed" : "gone");
      },
      difference: (place) =>
        `${code(ours.name)} went from ${ours.value} to ${now.value.value}; ${named(theirs.name, place)} still has ${theirs.value}`,
    },
  ];
}
