import { code, countBelow } from "@x/core";
import type { KnownFile, Site } from "../../claim.js";
import { pairClaims } from "../../support/pairing.js";
import { linesOf, named } from "../../support/text.js";
import type { Edit, FileChanges, Kind, Link } from "../kind.js";
import { type BlockClaim, blockSyntaxCollector, blocksIn, resolveTarget, type Target } from "./collect.js";
import { blocksOf, isSameBlock, keepsLines, type PlacedBlock, syntaxOf } from "./compare.js";
import { suppliedEdits } from "./supplied.js";

/** Links that people have stated: in comments, or in the config. */
export const declared: Kind = {
  names: ["declared"],
  collector: blockSyntaxCollector,
  claimsInText: (_, text) => blocksIn(text),
  lookupsOf: ({ keys }) => keys.map((key) => ({ key, words: ["ThenChange"] })),
  editsOf(change) {
    const exists = (path: string): boolean => change.pathsAfter[countBelow(change.pathsAfter, path)] === path;
    return [...blockEdits(change).flatMap((edit) => editsFor(edit, exists)), ...suppliedEdits(change)];
  },
  relate: () => undefined,
};

/** A block whose lines the change edits or deletes. */
interface BlockEdit {
  before: KnownFile;
  after?: KnownFile;
  was: BlockClaim;
  /** Absent where its comments are gone. */
  now?: BlockClaim;
}

function blockEdits({ files }: FileChanges): BlockEdit[] {
  const sortOf = ({ value }: BlockClaim): string => value.label ?? JSON.stringify(value.targets);
  const pairings = files.map(({ before, after }) => {
    const [old, current] = [blocksOf(before), blocksOf(after)];
    const contentOf = (block: BlockClaim): string => {
      const file = old.includes(block) ? before : after;
      return `${block.value.content}\0${file && syntaxOf([block, file])}`;
    };
    return { before, after, ...pairClaims(old, current, contentOf, sortOf) };
  });
  const arrived = pairings.flatMap(({ after, added }) => (after ? added.map((now): PlacedBlock => [now, after]) : []));
  return pairings.flatMap(({ before, after, edited, dropped }): BlockEdit[] => {
    if (!before) return [];
    const lives = (was: PlacedBlock): boolean =>
      arrived.some((now) => isSameBlock(was, now)) || (after !== undefined && keepsLines(was, after));
    return [
      ...edited.flatMap(([was, now]) =>
        after && isSameBlock([was, before], [now, after]) ? [] : { before, after, was, now },
      ),
      ...dropped.flatMap((was) => (lives([was, before]) ? [] : { before, after, was })),
    ];
  });
}

/** One for each target. To strike out a target along with the edit does not excuse it. */
function editsFor(edit: BlockEdit, exists: (path: string) => boolean): Edit[] {
  const { before, after = before, was, now } = edit;
  const targetsOf = (block: BlockClaim | undefined, { path: from }: KnownFile): [string, [string, Target]][] =>
    (block?.value.targets ?? []).map((target) => {
      const path = resolveTarget(from, target, exists);
      return [`${path}:${target.label}`, [path, target]];
    });
  const old = targetsOf(was, before).filter(([, [path]]) => exists(path));
  return [...new Map([...old, ...targetsOf(now, after)]).values()].map(([path, target]) => ({
    file: after.path,
    searches: [],
    targets: exists(path) ? [path] : [],
    linksTo(file) {
      if (exists(path)) return file.path === path ? [linkTo(edit, target, file)] : [];
      return now && file === before ? [deadLink(now, target)] : [];
    },
  }));
}

const subjectOf = ({ value }: BlockClaim): string => value.label ?? "LINT.IfChange";

function siteOf({ after, was, now }: BlockEdit): Site {
  if (now || !after) return (now ?? was).site;
  const lastLine = Math.max(1, linesOf(after).findLastIndex(Boolean) + 1);
  return { line: Math.min(was.site.line, lastLine), symbol: was.site.symbol };
}

function linkTo(edit: BlockEdit, { label }: Target, file: KnownFile): Link {
  const labelled = (version: KnownFile): BlockClaim | undefined =>
    label ? blocksOf(version).find(({ value }) => value.label === label) : undefined;
  const other = labelled(file);
  const isKeptIn = (version: KnownFile, now: BlockClaim | undefined): boolean => {
    if (!other) return version.text === file.text;
    return now ? isSameBlock([other, file], [now, version]) : keepsLines([other, file], version);
  };
  const directive = code("LINT.ThenChange");
  return {
    kind: "declared",
    subject: subjectOf(edit.was),
    edited: siteOf(edit),
    other: other?.site ?? { line: 1 },
    mend: "",
    measures: {},
    stateIn(version) {
      const now = labelled(version);
      return isKeptIn(version, now) ? (now?.site ?? { line: 1 }) : "followed";
    },
    difference: (place) =>
      edit.now
        ? `This block changed, and its ${directive} names ${named(label, place)}, which did not`
        : `A block here was ${edit.after ? "edited or deleted" : "deleted"}, and its ${directive} named ${named(label, place)}, which did not change`,
  };
}

/** A comment that points at nothing would otherwise never warn again. */
function deadLink(block: BlockClaim, target: Target): Link {
  const site = { line: block.site.endLine ?? block.site.line };
  return {
    kind: "declared",
    subject: subjectOf(block),
    edited: block.site,
    other: site,
    mend: "",
    measures: {},
    stateIn: (version) => (version.text.includes(target.file) ? site : "followed"),
    difference: () =>
      `This block changed, and its ${code("LINT.ThenChange")} names ${code(target.file)}, which does not exist`,
  };
}
