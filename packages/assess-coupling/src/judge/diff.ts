import type { Component } from "@x/codebase";
import { compareText, groupBy } from "@x/core";
import { endsOf, type Link, type Site } from "../model/link.js";
import type { ChangeReport } from "../result.js";
import type { Assessment, ScoredLink } from "./assessment.js";
import { findingId } from "./findings.js";
import { trackComponents, trackFiles } from "./moves.js";
import { findOneSidedEdits } from "./one-sided-edits.js";

export interface Difference extends Pick<ChangeReport, "removed" | "oneSidedEdits"> {
  /** The links of the head that the change adds, each with just its new sites. */
  added: ScoredLink[];
}

const usesOf = (sites: readonly Site[]): number => sites.reduce((sum, { uses = 1 }) => sum + uses, 0);

/** Compares links rather than lines, so that moving, renaming or reformatting code adds nothing. */
export function compareAssessments(base: Assessment, head: Assessment, files: readonly string[]): Difference {
  const changed = new Set(files);
  const pathAtHead = trackComponents(base.survey, head.survey);
  const fileAtHead = trackFiles(base.survey, head.survey, files);
  const pairKey = ({ mechanism, from, to }: Link, pathOf: (component: Component) => string): string => {
    const pair = [pathOf(from), pathOf(to)];
    return [
      mechanism.kind === "import" || mechanism.kind === "copy" ? mechanism.kind : mechanism.id,
      ...(mechanism.kind === "copy" ? pair.sort(compareText) : pair),
    ].join("\0");
  };
  const before = groupBy(base.links, (link) => pairKey(link, pathAtHead));
  const after = groupBy(head.links, (link) => pairKey(link, ({ path }) => path));

  const isSameCopy = (old: Link, link: Link): boolean =>
    [link.sites, [link.origin]].every((end) =>
      end.some((site) =>
        endsOf(old).some(
          (was) =>
            (was.fingerprint === site.fingerprint || was.symbol === site.symbol) &&
            (fileAtHead(was.file) === site.file || changed.has(was.file)),
        ),
      ),
    );
  const isRenamed = (old: Link, link: Link, siblings: readonly Link[]): boolean =>
    old.mechanism === link.mechanism &&
    fileAtHead(old.origin.file) === link.origin.file &&
    changed.has(link.origin.file) &&
    usesOf(old.sites) >= usesOf(link.sites) &&
    !siblings.some(({ subject }) => subject === old.subject) &&
    !head.survey.codebase.moduleOf(link.origin.file)?.declarations.some(({ name }) => name === old.subject);

  const added: ScoredLink[] = [];
  const survivors = new Set<Link>();
  for (const [key, links] of after) {
    const candidates = before.get(key) ?? [];
    const bySubject = groupBy(candidates, ({ subject }) => subject);
    for (const link of links) {
      const isCopy = link.mechanism.kind === "copy";
      const namesakes = bySubject.get(link.subject);
      const earlier = isCopy
        ? candidates.filter((old) => isSameCopy(old, link))
        : (namesakes?.filter((old) => isSameUse(old, link)) ?? candidates.filter((old) => isRenamed(old, link, links)));
      for (const old of earlier) if (link.verdict || old.mechanism === link.mechanism) survivors.add(old);

      const wasWithdrawn = earlier.length === 0 && namesakes?.some(({ published }) => published);
      const isTouched = (site: Site): boolean =>
        wasWithdrawn || changed.has(site.file) || (link.mechanism.kind !== "import" && changed.has(link.origin.file));
      const oldSites = earlier.flatMap(isCopy ? endsOf : ({ sites }) => sites);
      const oldFiles = new Set(oldSites.map(({ file }) => fileAtHead(file)));
      const hasGrown =
        earlier.length === 0 ||
        (isCopy ? endsOf(link).length > oldSites.length : usesOf(link.sites) > usesOf(oldSites));
      const sites = hasGrown ? link.sites.filter((site) => !oldFiles.has(site.file) && isTouched(site)) : [];
      if (sites.length > 0) added.push({ ...link, sites });
    }
  }

  const edits = findOneSidedEdits(base, head, changed, fileAtHead);
  const gone = base.links.filter(
    (link) =>
      link.verdict &&
      !survivors.has(link) &&
      !edits.drifting.has(link) &&
      endsOf(link).some(({ file }) => changed.has(file)),
  );
  const removed = [...groupBy(gone, findingId)].flatMap(([id, [first, ...rest]]) =>
    first
      ? {
          id,
          from: first.from.path,
          to: first.to.path,
          subjects: [...new Set([first, ...rest].map(({ subject }) => subject))],
        }
      : [],
  );
  return { added, removed: removed.sort((a, b) => compareText(a.id, b.id)), oneSidedEdits: edits.oneSidedEdits };
}

/** An import that nobody edited can be classed anew. That is news only if its path changed or its owner withdrew it. */
function isSameUse(old: Link, link: Link): boolean {
  if (old.mechanism === link.mechanism || link.mechanism.strength !== "intrusive") return true;
  return old.mechanism.strength === "intrusive" || !(old.published || link.mechanism.calmer);
}
