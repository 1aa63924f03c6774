import { type Codebase, openRepo } from "@x/codebase";
import { code, compareText, countOf, groupBy, maskResult } from "@x/core";
import type { Confidence } from "../change/confidence.js";
import type { Claim, KnownFile } from "../claim.js";
import { ALL_KINDS, distinctKeys } from "../kinds/all.js";
import type { Relation } from "../kinds/kind.js";
import { routeByPlace } from "../kinds/route/collect.js";
import type { Controls, Matches, RepoSettings } from "../model.js";
import { openCodebase, readKnownFiles } from "../store/files.js";
import { findHolders, type Holders } from "../store/holders.js";
import { KeyTable } from "../store/key-table.js";
import { isInScope, rolesOf, type View, viewOf } from "../store/scope.js";
import { bestFiles, byRank, repoOf } from "../store/search.js";

/** What is asked about: some of the claims of one file, which need not be in the repo. */
export interface Subject {
  file: KnownFile;
  claims: readonly Claim[];
  /** Matches that need no search. */
  known?: Match[];
  /** Whether other places in the same file count. */
  withinFile: boolean;
}

export type Match = Relation & { path: string; claim: Pick<Claim, "kind" | "site">; ours?: Claim };

const FILES_PER_CLAIM = 25;
const MOST_FILES = 400;
const MOST_MATCHES = 50;
const LEVELS: readonly [Confidence, number][] = [
  ["high", 0.8],
  ["medium", 0.55],
  ["low", 0.35],
];

/** Reads the work tree, and answers with the places that state the same as the subject. */
export async function findMatches(
  settings: RepoSettings,
  { repo = openRepo(settings.dir, settings), ...controls }: Controls,
  subjectIn: (view: View, codebase: Codebase) => Subject,
): Promise<Matches> {
  try {
    const snapshot = repo.snapshot();
    const view = viewOf(snapshot);
    const opened = await openCodebase(repo, snapshot, { ...rolesOf(settings), ...controls });
    const codebase = opened.whole ?? opened;
    const subject = subjectIn(view, codebase);
    const { found, unread } = search(subject, codebase);
    const ranked = [...(subject.known ?? []), ...found]
      .filter(({ strength }) => LEVELS.some(([, least]) => strength >= least))
      .sort((a, b) => b.strength - a.strength || compareText(a.path, b.path) || a.claim.site.line - b.claim.site.line);
    const places = [
      ...groupBy(outsideCopies(ranked), ({ path, claim: { site } }) => `${path} ${site.symbol ?? site.line}`).values(),
    ];
    const leftOut = [
      places.length > MOST_MATCHES &&
        `${countOf(places.length - MOST_MATCHES, "less likely match", "less likely matches")} not shown`,
      unread > 0 && `${countOf(unread, "more file")} with something in common not read`,
    ].filter(Boolean);
    const matches = places.slice(0, MOST_MATCHES).flatMap(([best]) => (best ? toMatch(best, view) : []));
    return {
      schemaVersion: 1,
      matches: maskResult(matches, [snapshot], [view.fromRepo(subject.file.path)]),
      diagnostics:
        leftOut.length > 0
          ? [{ level: "warning", code: "many-matches", message: `${leftOut.join("; ")}. Ask about a smaller part.` }]
          : [],
    };
  } finally {
    repo.save();
  }
}

/** A number or a list within a copied function is part of that copy. */
function outsideCopies(matches: readonly Match[]): Match[] {
  const copies = groupBy(
    matches.filter(({ claim }) => claim.kind === "logic" && claim.site.endLine !== claim.site.line),
    ({ path }) => path,
  );
  return matches.filter(
    ({
      path,
      claim: {
        kind,
        site: { line },
      },
    }) =>
      kind === "logic" ||
      !copies.get(path)?.some(({ site }) => site && site.line <= line && line <= (site.endLine ?? site.line)),
  );
}

/** A file also serves a route by its path, which no word of it shows. */
function withRoutesByPlace(holders: Holders, paths: readonly string[]): Holders {
  const routes = new KeyTable<string>();
  for (const path of paths) routes.add(path, distinctKeys(routeByPlace(path)));
  return {
    of: (lookup) => holders.of(lookup).concat(routes.find(lookup.key)),
    has: (path, key) => routes.find(key).includes(path) || holders.has(path, key),
  };
}

function search({ file, claims, withinFile }: Subject, codebase: Codebase): { found: Match[]; unread: number } {
  const isOther = (path: string): boolean => path !== file.path && isInScope(codebase, path);
  const routeFiles = claims.some(({ kind }) => kind === "route") ? codebase.files.filter(isOther) : [];
  const holders = withRoutesByPlace(findHolders(codebase, isOther), routeFiles);
  const index = repoOf(holders, [], new Map([[file.path, file]]));
  const wanted = byRank(claims.map(({ keys }) => bestFiles({ keys, most: FILES_PER_CLAIM }, file.path, index))).filter(
    (path) => path !== file.path,
  );
  const files = [...readKnownFiles(codebase, wanted.slice(0, MOST_FILES)).values(), ...(withinFile ? [file] : [])];
  const byKey = groupBy(
    claims.flatMap((claim) => claim.keys.map((key) => ({ key, claim }))),
    ({ key }) => key,
  );
  const found = files.flatMap(({ path, claims: all }) =>
    all.flatMap((claim): Match[] => {
      const kind = ALL_KINDS.find(({ names }) => names.includes(claim.kind));
      const candidates = new Set(claim.keys.flatMap((key) => byKey.get(key)?.map((entry) => entry.claim) ?? []));
      return [...candidates].flatMap((ours) => {
        const isItself =
          path === file.path &&
          ours.site.line <= (claim.site.endLine ?? claim.site.line) &&
          claim.site.line <= (ours.site.endLine ?? ours.site.line);
        const relation = !isItself && kind?.names.includes(ours.kind) && kind.relate(ours, claim, index);
        return relation ? { ...relation, path, claim, ours } : [];
      });
    }),
  );
  return { found, unread: Math.max(0, wanted.length - MOST_FILES) };
}

function toMatch(
  { path, claim, ours, site = claim.site, strength, reason }: Match,
  view: View,
): Matches["matches"][number] {
  const like =
    ours?.site.symbol && /^(logic|set|fields|limit)$/.test(ours.kind) ? `like ${code(ours.site.symbol)}, it ` : "it ";
  return {
    file: view.fromRepo(path),
    line: site.line,
    ...(site.endLine && site.endLine !== site.line && { endLine: site.endLine }),
    ...(site.symbol && { symbol: site.symbol }),
    kind: claim.kind === "omit" ? "fields" : claim.kind,
    confidence: LEVELS.find(([, least]) => strength >= least)?.[0] ?? "low",
    reason: like + reason,
  };
}
