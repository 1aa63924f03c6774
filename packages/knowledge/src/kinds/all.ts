import { type Collector, joinCollectors, mapCollector } from "@x/codebase";
import type { Claim } from "../claim.js";
import { keysOfStatements, statementKeyCollector, statementsInText } from "../copies/all.js";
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

export const claimCollector: Collector<Claim[]> = joinCollectors(
  "claims",
  ALL_KINDS.flatMap(({ collector }) => collector ?? []),
);

export const distinctKeys = (claims: readonly Claim[]): number[] => [...new Set(claims.flatMap(({ keys }) => keys))];

/** All that the index keeps of a file. */
export const indexCollector: Collector<number[]> = mapCollector(
  joinCollectors("keys", [mapCollector(claimCollector, distinctKeys), statementKeyCollector]),
  (keys) => [...new Set(keys)],
);

export function claimsInText(path: string, text: string): Claim[] {
  return ALL_KINDS.flatMap((kind) => kind.claimsInText?.(path, text) ?? []);
}

/** The same for a file that is not code. */
export function keysInText(path: string, text: string): number[] {
  return [...new Set([...distinctKeys(claimsInText(path, text)), ...keysOfStatements(statementsInText(path, text))])];
}
