import { type Codebase, isCodeFile } from "@x/codebase";
import { memoize, once } from "@x/core";
import type { Lookup } from "../claim.js";
import { indexCollector, keysInText } from "../kinds/all.js";
import { isInScope } from "./scope.js";

/** Finds the files that have a key. A search for its words names the few that may, and only those are parsed. */
export interface Holders {
  /** Sorted. For a key whose words too many files hold, it is those files. */
  of(lookup: Lookup): readonly string[];
  /** Parses the file if need be. */
  has(path: string, key: number): boolean;
}

/** The files in scope that are no source code: settings, schemas and the configs of tools. */
const othersIn = (codebase: Codebase): string[] =>
  codebase.snapshot.files.filter(
    (path) => isInScope(codebase, path) && !(isCodeFile(path) && codebase.roleOf(path) === "source"),
  );

/** Among the files in scope that are `wanted`. The codebase is that of the whole repo. */
export function findHolders(codebase: Codebase, isWanted: (path: string) => boolean): Holders {
  const searches = once(() => [codebase.words(), codebase.words(othersIn(codebase))]);
  const keysOf = memoize((path: string): readonly number[] =>
    isCodeFile(path)
      ? (codebase.factsOf(indexCollector, path) ?? [])
      : keysInText(path, codebase.snapshot.read(path) ?? ""),
  );
  const has: Holders["has"] = (path, key) => keysOf(path).includes(key);
  return {
    has,
    of({ key, words, most = Number.POSITIVE_INFINITY, isNotInCode }) {
      const candidates = searches()
        .flatMap(({ filesWith }) => filesWith(...words))
        .filter((path) => isWanted(path) && !(isNotInCode && isCodeFile(path)))
        .sort();
      if (candidates.length > most) return candidates;
      codebase.load(candidates, indexCollector);
      return candidates.filter((path) => has(path, key));
    },
  };
}
