import { folderOf, nameOf, pathsBelow, WHOLE_MODULE } from "@x/codebase";
import { groupBy, memoize } from "@x/core";
import type { Survey } from "../context/survey.js";
import { trackFiles } from "../judge/moves.js";
import { type Breach, stepsOf } from "./breach.js";
import { foldersAround } from "./tree.js";

/** Where the files of the base are at the head. */
export interface Moves {
  /** Follows only folders that were renamed whole, which take their rules along. A file that moves alone meets new ones. */
  withFolder(file: string): string;
  /** Takes a path of the base, or what `withFolder` made of it. */
  fileAtHead(file: string): string;
  isGone(file: string): boolean;
}

export function trackMoves(base: Survey, head: Survey, changed: readonly string[]): Moves {
  const [before, after] = [base.codebase.snapshot, head.codebase.snapshot];
  const tracked = trackFiles(base, head, changed);
  const renamed = new Map<string, string>();
  for (const file of changed.filter((path) => before.has(path) && !after.has(path))) {
    let [old, now] = [file, tracked(file)];
    while (old !== now && nameOf(old) === nameOf(now)) {
      [old, now] = [folderOf(old), folderOf(now)];
      if (pathsBelow(after.files, old).length + pathsBelow(before.files, now).length === 0) renamed.set(old, now);
    }
  }
  const withFolder = memoize((file: string): string => {
    const folder = renamed.size > 0 ? foldersAround(file).findLast((path) => renamed.has(path)) : undefined;
    return folder ? renamed.get(folder) + file.slice(folder.length) : file;
  });
  const fileAtHead = memoize((file: string): string =>
    after.has(withFolder(file)) || !before.has(file) ? withFolder(file) : tracked(file),
  );
  return { withFolder, fileAtHead, isGone: (file) => before.has(file) && !after.has(fileAtHead(file)) };
}

/** A breach is new if it brings a name into a file that did not have it, unless its uses only moved there. */
export function newBreaches(before: readonly Breach[], after: readonly Breach[], moves: Moves): Breach[] {
  const usesIn = (breaches: readonly Breach[], targetOf: (file: string) => string): Use[] =>
    breaches.flatMap((breach) => {
      const names = breach.fact.names.length > 0 ? breach.fact.names : [{ name: WHOLE_MODULE, uses: 1 }];
      const what = (name: string): string => `${breach.rule}\0${name}\0`;
      return names.map(({ name, uses }) => ({
        breach,
        name: what(name),
        key: what(name) + targetOf(breach.target),
        count: Math.max(uses, 1),
      }));
    });
  // What lay in a file that cannot be followed is known by its name alone.
  const old = groupBy(
    usesIn(before, (file) => (moves.isGone(file) ? "" : moves.fileAtHead(file))),
    ({ key }) => key,
  );
  const total = (uses: readonly Use[]): number => uses.reduce((sum, { count }) => sum + count, 0);
  const added = new Set<Breach>();
  for (const [key, uses] of groupBy(usesIn(after, String), (use) => use.key)) {
    const earlier = old.get(key) ?? old.get(uses[0]?.name ?? "") ?? [];
    if (total(uses) <= total(earlier)) continue;
    const files = new Set(earlier.map(({ breach }) => moves.fileAtHead(breach.file)));
    for (const { breach } of uses) if (!files.has(breach.file)) added.add(breach);
  }
  return after.filter((breach) => added.has(breach));
}

/** One new import in shared code breaches for every view that loads it. It is told once, where the change made it. */
export function atTheirCause(breaches: readonly Breach[], base: Survey, changed: ReadonlySet<string>): Breach[] {
  const isNew = ({ file, fact }: Breach): boolean =>
    !base.codebase.moduleOf(file)?.imports.some(({ specifier }) => specifier === fact.specifier);
  const causes = new Map<object, Breach>();
  for (const breach of breaches) {
    const edited = stepsOf(breach).filter(({ file }) => changed.has(file));
    const cause = edited.find(isNew) ?? edited[0] ?? breach;
    // A change can tip the estimate of where untouched code runs.
    const isTouched = edited.length > 0 || changed.has(breach.end?.file ?? breach.file);
    const isOwn = breach.rule !== "browser-imports-server" || isTouched;
    const key = breach.rule === "browser-imports-server" ? cause.fact : breach;
    if (isOwn && !causes.has(key)) causes.set(key, { ...cause, describe: () => cause.describe(breach.file) });
  }
  return [...causes.values()];
}

interface Use {
  breach: Breach;
  name: string;
  key: string;
  count: number;
}
