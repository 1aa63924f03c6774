import { groupBy } from "@x/core";
import type { Survey } from "../context/survey.js";
import { endsOf, type Link, type Site } from "../model/link.js";

export interface Sides {
  base: Survey;
  head: Survey;
  changed: ReadonlySet<string>;
  fileAtHead(file: string): string;
}

/** What a link of the head was at the base. */
export interface Past {
  earlier: readonly Link[];
  /** Its owner used to publish what it uses. */
  wasWithdrawn: boolean;
}

export const usesOf = (sites: readonly Site[]): number => sites.reduce((sum, { uses = 1 }) => sum + uses, 0);

/** `before` and `after` are the links of one kind between one pair of components. */
export function createPastFinder(sides: Sides, before: readonly Link[], after: readonly Link[]): (link: Link) => Past {
  const bySubject = groupBy(before, ({ subject }) => subject);
  if (after[0]?.mechanism.kind === "copy") {
    const ends = before.flatMap((old) => endsOf(old).map((end) => ({ old, end })));
    const [byFingerprint, bySymbol] = [
      groupBy(ends, ({ end }) => end.fingerprint),
      groupBy(ends, ({ end }) => end.symbol),
    ];
    return (link) => {
      const alike = endsOf(link).flatMap(({ fingerprint, symbol }) => [
        ...(byFingerprint.get(fingerprint) ?? []),
        ...(bySymbol.get(symbol) ?? []),
      ]);
      const earlier = [...new Set(alike.map(({ old }) => old))].filter((old) => isSameCopy(sides, old, link));
      return { earlier, wasWithdrawn: false };
    };
  }
  const subjects = new Set(after.map(({ subject }) => subject));
  const vanished = groupBy(
    before.filter(({ subject }) => !subjects.has(subject)),
    ({ origin }) => sides.fileAtHead(origin.file),
  );
  return (link) => {
    const namesakes = bySubject.get(link.subject);
    if (!namesakes) {
      const earlier = vanished.get(link.origin.file)?.filter((old) => isRenamed(sides, old, link)) ?? [];
      return { earlier, wasWithdrawn: false };
    }
    const earlier = namesakes.filter((old) => isSameUse(old, link));
    return { earlier, wasWithdrawn: earlier.length === 0 && namesakes.some(({ published }) => published) };
  };
}

function isSameCopy({ head, changed, fileAtHead }: Sides, old: Link, link: Link): boolean {
  const isKept = (was: Site, site: Site): boolean =>
    (was.fingerprint === site.fingerprint || was.symbol === site.symbol) &&
    (fileAtHead(was.file) === site.file || changed.has(was.file));
  // Renamed and edited at once, it is still that file's copy of the other end.
  const isReplaced = (was: Site, site: Site): boolean =>
    fileAtHead(was.file) === site.file &&
    !head.statementsIn(site.file).some((each) => each.kind.siteOf(each).symbol === was.symbol);
  const existed = (site: Site): boolean => endsOf(old).some((was) => isKept(was, site) || isReplaced(was, site));
  return existed(link.origin) && link.sites.some(existed);
}

/** `old` is about something in the same file that no link is about any more. */
function isRenamed({ head, changed }: Sides, old: Link, link: Link): boolean {
  return (
    old.mechanism === link.mechanism &&
    changed.has(link.origin.file) &&
    usesOf(old.sites) >= usesOf(link.sites) &&
    !head.codebase.moduleOf(link.origin.file)?.declarations.some(({ name }) => name === old.subject)
  );
}

/** An import that nobody edited can be classed anew. That is news only if its path changed or its owner withdrew it. */
function isSameUse(old: Link, link: Link): boolean {
  if (old.mechanism === link.mechanism || link.mechanism.strength !== "intrusive") return true;
  return old.mechanism.strength === "intrusive" || !(old.published || link.mechanism.layoutOnly);
}
