import { code, groupBy, oncePer } from "@x/core";
import { claimsOf, type KnownFile } from "../../claim.js";
import { overlapOf } from "../../support/compare.js";
import { isListOfNames } from "../../support/formats.js";
import { wordsOf } from "../../support/names.js";
import { mayHide, mentions, named } from "../../support/text.js";
import type { Edit, FileChange, FileChanges, Link, Measures, Repo } from "../kind.js";
import { COMPARED, ENV, type KeyClaim, type KeyUse, nameKeyOf, roleKeyOf, viaKeyOf } from "./key.js";

const FILES_PER_KEY = 12;

const NO_USES = new Map<string, KeyClaim[]>();
const usesIn = oncePer((file: KnownFile) => groupBy(claimsOf<KeyUse>(file, "key"), ({ value }) => value.name));
export const usesOf = (file: KnownFile | undefined): ReadonlyMap<string, KeyClaim[]> => (file ? usesIn(file) : NO_USES);

interface Drop {
  was: KeyClaim;
  /** What stands in its place. */
  now?: KeyClaim;
  file: FileChange;
}

/** The keys that a file no longer uses as it did, unless the use only moved. */
export function droppedKeys({ files }: FileChanges): Edit[] {
  const arrivalsIn = (side: KnownFile | undefined, other: KnownFile | undefined): KeyClaim[] =>
    [...usesOf(side)].flatMap(([name, uses]) =>
      [...groupBy(uses, ({ value }) => value.via)].flatMap(([via, [use]]) =>
        use &&
        !usesOf(other)
          .get(name)
          ?.some(({ value }) => value.via === via)
          ? use
          : [],
      ),
    );
  const arrivals = new Map(files.map((file) => [file, arrivalsIn(file.after, file.before)]));
  const arrived = new Set([...arrivals.values()].flat().map(({ value }) => value.name));
  return files.flatMap((file) => {
    const byVia = groupBy(arrivals.get(file) ?? [], ({ value }) => value.via);
    return arrivalsIn(file.before, file.after)
      .filter(({ value }) => !arrived.has(value.name) && !mayHide(file.after, value.name))
      .map((was): Edit => {
        const now = successorOf(was, byVia.get(was.value.via) ?? []);
        const { name } = was.value;
        return {
          file: (file.after ?? file.before)?.path ?? "",
          searches: [{ keys: [nameKeyOf(name)], most: FILES_PER_KEY }],
          linksTo: (other, repo) => linkTo({ was, now, file }, other, repo),
        };
      });
  });
}

function likenessOf(a: KeyClaim, b: KeyClaim): number {
  return overlapOf(wordsOf(a.value.name), wordsOf(b.value.name)).jaccard;
}

function successorOf(was: KeyClaim, arrivals: readonly KeyClaim[]): KeyClaim | undefined {
  let [best, bestFit]: [KeyClaim | undefined, number] = [undefined, 0.49];
  for (const now of arrivals.slice(0, 200)) {
    const isInPlace = now.site.symbol === was.site.symbol && Math.abs(now.site.line - was.site.line) <= 3;
    const fit = likenessOf(was, now) + (isInPlace ? 0.5 : now.site.symbol === was.site.symbol ? 0.2 : 0);
    if (fit > bestFit) [best, bestFit] = [now, fit];
  }
  return best;
}

function linkTo(drop: Drop, file: KnownFile, repo: Repo): Link[] {
  const { was, now } = drop;
  const { name, via } = was.value;
  const others = (usesOf(file).get(name) ?? []).filter((use) => file !== drop.file.before || use.value.via !== via);
  const other = others.find(({ role }) => role !== was.role) ?? others[0];
  if (!other) return [];
  const isLast =
    repo.remaining(viaKeyOf(was.value)) === 0 || (via === ENV && repo.remaining(roleKeyOf(was.role, name)) === 0);
  const isNewName = now !== undefined && repo.holders(nameKeyOf(now.value.name)).length === 0;
  // One use of many has gone or changed, which says nothing of the rest.
  if (!isLast && !isNewName) return [];
  // Such a file only lists variables, so nothing starves when it lists one less.
  if (!now && via === ENV && isListOfNames(drop.file.before?.path ?? "")) return [];
  // A plain word means many things, unless one end writes what the other reads.
  const isExchange =
    [was.role, other.role].sort().join() === "reads,writes" || (was.role === "defines" && other.value.via === COMPARED);
  if (wordsOf(name).length < 2 && !isExchange && via !== ENV) return [];
  // A literal type is held against its uses by the compiler.
  if (via === "type" && (file === drop.file.before || mentions(file, was.site.symbol?.split(".")[0]))) return [];
  const after = drop.file.after;
  const nearby = after?.claims.find(
    ({ site }) => site.symbol === was.site.symbol && site.line >= was.site.line - 3,
  )?.site;
  const lastLine = after ? after.text.trimEnd().split("\n").length : was.site.line;
  return [
    {
      kind: "key",
      subject: name,
      edited: now?.site ?? {
        line: Math.min(nearby?.line ?? was.site.line, was.site.line, lastLine),
        symbol: was.site.symbol,
      },
      other: other.site,
      mend: name,
      measures: { isLast, isNewName, ...measure(drop, other, file, repo) },
      stateIn(version) {
        const left =
          usesOf(version)
            .get(name)
            ?.filter(({ value }) => value.via === other.value.via) ?? [];
        const rest = left.find(({ site }) => site.symbol === other.site.symbol) ?? left[0];
        if (!rest) return "followed";
        // It takes the old name and the new one, as during a migration.
        return now &&
          usesOf(version)
            .get(now.value.name)
            ?.some(({ site }) => Math.abs(site.line - rest.site.line) <= 1)
          ? "followed"
          : rest.site;
      },
      difference: (place) => describe(drop, other, place, repo.remaining(nameKeyOf(name))),
    },
  ];
}

function measure({ was, now, file: edited }: Drop, other: KeyClaim, file: KnownFile, repo: Repo): Measures {
  const { name, via } = was.value;
  const isEnv = via === ENV || other.value.via === ENV;
  const isAlone = (role: KeyClaim["role"]): boolean => repo.remaining(roleKeyOf(role, name)) === 0;
  return {
    renamed: now !== undefined,
    // What still waits for the key is broken. What still offers it is only idle.
    starved: other.role === "reads" && was.role !== "reads" && isAlone("writes"),
    rarity: repo.rarity(nameKeyOf(name)),
    nameLikeness: now ? likenessOf(was, now) : 0,
    envRenamed: isEnv && now !== undefined,
    lastWriter: was.role === "writes" && other.role === "reads" && isAlone("writes"),
    toDefinition: other.role === "defines",
    toReader: other.role === "reads",
    words: Math.log(Math.max(1, wordsOf(name).length)),
    // A plain word may be there for any reason.
    stillMentioned: edited.after !== undefined && wordsOf(name).length > 1 && mentions(edited.after, name),
    fileDeleted: !edited.after,
    knowsNew: now !== undefined && usesOf(file).has(now.value.name),
  };
}

function describe({ was, now }: Drop, other: KeyClaim, place: string, files: number): string {
  const name = code(was.value.name);
  const verbs = {
    reads: "reads",
    writes: other.value.via === ENV ? "sets" : "writes",
    defines: "defines",
    restates: "uses",
  };
  const past = {
    reads: "read",
    writes: was.value.via === ENV ? "set" : "written",
    defines: "defined",
    restates: "used",
  };
  const edit = now ? `${name} became ${code(now.value.name)}` : `${name} is no longer ${past[was.role]} here`;
  const rest = files > FILES_PER_KEY ? ` (${files} files in all have it)` : "";
  return `${edit}; ${named(other.site.symbol, place)} still ${verbs[other.role]} ${now ? name : "it"}${rest}`;
}
