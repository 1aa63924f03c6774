import { codeList, sumOf } from "@x/core";
import { COMMON } from "../../claim.js";
import { overlapOf } from "../../support/compare.js";
import { inAnyStyle } from "../../support/words.js";
import type { Kind } from "../kind.js";
import { setCollector, setsInPrisma } from "./collect.js";
import { findSetEdits } from "./edits.js";
import { matchSets } from "./match.js";
import { memberKey, type SetClaim } from "./set.js";

const FILES_PER_SET = 20;

/** Sets of values and sets of fields. They are matched alike, and weighed apart. */
export const sets: Kind = {
  names: ["set", "fields"],
  collector: setCollector,
  claimsInText: (path, text) => (path.endsWith(".prisma") ? setsInPrisma(text) : []),
  lookupsOf: (set) =>
    (set as SetClaim).value.members.map((member) => ({
      key: memberKey(member),
      ...inAnyStyle(member),
      most: COMMON,
    })),
  editsOf: (change) =>
    findSetEdits(change).map((edit) => ({
      file: edit.file.path,
      searches: [{ keys: edit.was.keys, most: FILES_PER_SET, least: 2 }],
      linksTo: (other, repo) => matchSets(edit, other, repo),
    })),
  relate(ours, theirs, repo) {
    const { shared, onlyA, jaccard } = overlapOf(ours.keys, theirs.keys);
    if (shared.length < 2 || jaccard < 0.5 || (theirs as SetClaim).value.isChecked) return undefined;
    const spell = (keys: readonly number[]): string =>
      codeList((ours as SetClaim).value.members.filter((member) => keys.includes(memberKey(member))));
    const lacks = onlyA.length > 0 ? `, but not ${spell(onlyA)}` : "";
    return {
      strength: jaccard * Math.min(1, sumOf(shared, repo.rarity) / 3),
      reason: `has ${spell(shared)}${lacks}`,
    };
  },
};
