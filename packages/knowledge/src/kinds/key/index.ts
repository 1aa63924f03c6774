import { code } from "@x/core";
import { wordsOf } from "../../support/names.js";
import { wordsAsSpelled } from "../../support/words.js";
import type { Kind } from "../kind.js";
import { keyCollector } from "./collect.js";
import { droppedKeys } from "./dropped.js";
import { ENV, type KeyClaim, nameKeyOf, roleKeyOf, viaKeyOf } from "./key.js";
import { claimsInSettings } from "./settings.js";
import { unsuppliedKeys } from "./unsupplied.js";

export const keys: Kind = {
  names: ["key"],
  collector: keyCollector,
  claimsInText: claimsInSettings,
  lookupsOf(claim) {
    const { role, value } = claim as KeyClaim;
    const keys = [nameKeyOf(value.name), viaKeyOf(value), roleKeyOf(role, value.name), roleKeyOf("writes", value.name)];
    return keys.map((key) => ({ key, words: wordsAsSpelled(value.name) }));
  },
  editsOf: (change) => [...droppedKeys(change), ...unsuppliedKeys(change)],
  relate(ours, theirs, repo) {
    const [use, other] = [ours as KeyClaim, theirs as KeyClaim];
    const { name } = use.value;
    if (name !== other.value.name) return undefined;
    const isEnv = use.value.via === ENV && other.value.via === ENV;
    const isExchange = [use.role, other.role].sort().join() === "reads,writes";
    // A plain word may mean something else in each place.
    const sureness = isEnv ? 1 : (isExchange ? 0.5 : 0.1) + (wordsOf(name).length > 1 ? 0.4 : 0);
    const verb = other.role === "restates" ? "uses" : isEnv && other.role === "writes" ? "sets" : other.role;
    return {
      strength: sureness * Math.max(isEnv ? 0.7 : 0, repo.rarity(nameKeyOf(name))),
      reason: `${verb} ${code(name)}`,
    };
  },
};
