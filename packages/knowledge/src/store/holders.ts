import { type Codebase, isCodeFile } from "@x/codebase";
import { once } from "@x/core";
import type { Lookup } from "../claim.js";
import { indexCollector, keysInText } from "../kinds/all.js";
import { isInScope } from "./scope.js";

/** Finds the files that have a key. A search for its words names the few that may, and only those are parsed. */
export interface Holders {
  /** For a key whose words too many files hold, it is those files. */
  of(lookup: Lookup): readonly string[];
  /** Parses the file if need be. */
  has(path: string, key: number): boolean;
}

/** A closer look at this many texts costs about as much as one parse. */
const READ_PER_PARSED = 10;

/** The files in scope that are no source code: settings, schemas and the configs of tools. */
const othersIn = (codebase: Codebase): string[] =>
  codebase.snapshot.files.filter(
    (path) => isInScope(codebase, path) && !(isCodeFile(path) && codebase.roleOf(path) === "source"),
  );

/** Among the files in scope that are `wanted`. The codebase is that of the whole repo. */
export function findHolders(codebase: Codebase, isWanted: (path: string) => boolean): Holders {
  const searches = once(() => [codebase.words(), codebase.words(othersIn(codebase))]);
  const texts = new Map<string, string>();
  const readTexts = (paths: readonly string[]): void => {
    const unread = paths.filter((path) => !texts.has(path));
    if (unread.length === 0) return;
    for (const [path, text] of codebase.snapshot.readAll(unread)) texts.set(path, typeof text === "string" ? text : "");
  };
  const keys = new Map<string, readonly number[]>();
  const readKeys = (paths: readonly string[]): void => {
    const unread = paths.filter((path) => !keys.has(path));
    codebase.load(unread, indexCollector);
    readTexts(unread.filter((path) => !isCodeFile(path)));
    for (const path of unread) {
      const own = isCodeFile(path) ? codebase.factsOf(indexCollector, path) : keysInText(path, texts.get(path) ?? "");
      keys.set(path, own ?? []);
    }
  };
  const has: Holders["has"] = (path, key) => {
    if (!keys.has(path)) readKeys([path]);
    return keys.get(path)?.includes(key) === true;
  };
  /** Nothing once there are more than `most`. */
  const lookCloser = (paths: string[], mayBeIn: Lookup["mayBeIn"], most: number): string[] | undefined => {
    if (paths.length > most * (mayBeIn ? READ_PER_PARSED : 1)) return undefined;
    if (!mayBeIn) return paths;
    readTexts(paths);
    const likely: string[] = [];
    for (const path of paths) if (mayBeIn(texts.get(path) ?? "") && likely.push(path) > most) return undefined;
    return likely;
  };
  return {
    has,
    of({ key, words, mayBeIn, most = Number.POSITIVE_INFINITY, isOneEnough, isNotInCode }) {
      const [inSource = [], inOthers = []] = searches().map(({ filesWith }) => filesWith(...words));
      const candidates = (
        isNotInCode ? inOthers.filter((path) => !isCodeFile(path)) : inSource.concat(inOthers)
      ).filter(isWanted);
      const likely = lookCloser(candidates, mayBeIn, most);
      if (!likely) return candidates;
      if (isOneEnough) return [likely.find((path) => has(path, key)) ?? []].flat();
      readKeys(likely);
      return likely.filter((path) => has(path, key));
    },
  };
}
