import { type Collector, joinCollectors, mapCollector } from "@x/codebase";
import type { Claim, Lookup } from "../claim.js";
import { keysOfStatements, statementCollector, statementKeyCollector, statementsInText } from "../copies/all.js";
import { declared } from "./declared/index.js";
import { keys } from "./key/index.js";
import type { Kind } from "./kind.js";
import { limits } from "./limit/index.js";
import { logic } from "./logic/index.js";
import { omissions } from "./omit/index.js";
import { patterns } from "./pattern/index.js";
import { routes } from "./route/index.js";
import { sets } from "./set/index.js";

export const ALL_KINDS: readonly Kind[] = [logic, sets, omissions, keys, routes, limits, patterns, declared];

const allClaims = joinCollectors(
  "claims",
  ALL_KINDS.flatMap(({ collector }) => collector ?? []),
);

export const claimCollector: Collector<Claim[]> = { ...mapCollector(allClaims, (claims) => claims), isBulky: true };

export function lookupsOf(claim: Claim): Lookup[] {
  return ALL_KINDS.find(({ names }) => names.includes(claim.kind))?.lookupsOf(claim) ?? [];
}

export const distinctKeys = (claims: readonly Claim[]): number[] => [...new Set(claims.flatMap(({ keys }) => keys))];

const allKeys = joinCollectors("keys", [mapCollector(allClaims, distinctKeys), statementKeyCollector]);

/** The keys of all that a file states. They are far quicker to read back than the claims and statements themselves. */
export const indexCollector: Collector<number[]> = {
  ...mapCollector(allKeys, (keys) => [...new Set(keys)]),
  isBulky: true,
  storedWith: [claimCollector, statementCollector],
};

export function claimsInText(path: string, text: string): Claim[] {
  return ALL_KINDS.flatMap((kind) => kind.claimsInText?.(path, text) ?? []);
}

/** The same for a file that is not code. */
export function keysInText(path: string, text: string): number[] {
  return [...new Set([...distinctKeys(claimsInText(path, text)), ...keysOfStatements(statementsInText(path, text))])];
}
