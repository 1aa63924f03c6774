import { type Codebase, type Moves, trackMoves } from "@x/codebase";
import { countOf, type Diagnostic, groupBy } from "@x/core";
import type { KnownFile } from "../claim.js";
import { ALL_KINDS } from "../kinds/all.js";
import type { Edit, EndState, FileChange, Link, Repo, SuppliedLink } from "../kinds/kind.js";
import { readKnownFiles } from "../store/files.js";
import { findHolders } from "../store/holders.js";
import { isInScope } from "../store/scope.js";
import { bestFiles, byRank, repoOf } from "../store/search.js";
import { takeInTurns } from "./in-turns.js";

export interface Sides {
  /** Of the whole repo. */
  base: Codebase;
  head: Codebase;
  /** The paths that differ. */
  changed: readonly string[];
  supplied?: readonly SuppliedLink[];
}

/** A link, followed to the end of the change. */
export interface Trace {
  link: Link;
  /** The edited file, as the change leaves it. */
  edited: KnownFile;
  /** The same before the change, unless it is new. */
  editedBefore?: KnownFile;
  /** The other end's file, as the change leaves it. */
  other: KnownFile;
  state: EndState;
  /** The other ends that ask for the same mend, this one included. */
  fellows: readonly Trace[];
}

export interface Tracing {
  traces: Trace[];
  /** The changed files that were read. */
  files: readonly FileChange[];
  /** Their paths start from the top of the repo. */
  diagnostics: Diagnostic[];
}

/** With these, a change of any size takes seconds. */
const MOST_CHANGED_FILES = 600;
const MOST_OTHER_FILES = 800;
const MOST_LINKS = { mostInAll: 20_000, mostOfEach: 1000 };

/** Starts from the claims that the change edits, and searches for their other ends. */
export function traceChange(sides: Sides): Tracing {
  const { base, head, supplied = [] } = sides;
  const [before, after] = [base.snapshot, head.snapshot];
  const diagnostics: Diagnostic[] = [];
  const inBoth = (path: string): number => Number(before.has(path) && after.has(path));
  const linked = linkedPaths(sides);
  const relevant = sides.changed.filter(
    (path) => [base, head].some((side) => side.snapshot.has(path) && isInScope(side, path)) && !linked.has(path),
  );
  relevant.sort((a, b) => inBoth(b) - inBoth(a));
  // What people have linked is checked however large the change is.
  const paths = [...linked, ...relevant.slice(0, MOST_CHANGED_FILES)];
  const unread = new Set(relevant.slice(MOST_CHANGED_FILES));
  if (unread.size > 0)
    diagnostics.push(cutShort(`${countOf(unread.size, "changed file")} of ${linked.size + relevant.length}`));
  const [old, current] = [readKnownFiles(base, paths), readKnownFiles(head, paths)];
  // A side that cannot be read is not a side that is gone.
  const isWhole = (path: string): boolean =>
    before.has(path) === old.has(path) && after.has(path) === current.has(path);
  for (const path of paths.filter((each) => !isWhole(each))) {
    if (old.has(path)) diagnostics.push(unchecked("This file can no longer be read, so it was", path));
    for (const side of [old, current]) side.delete(path);
  }
  for (const { path, syntaxError } of current.values())
    if (syntaxError) diagnostics.push(unchecked("The code that does not parse was", path, syntaxError.line));
  const files = pairFiles(old, current, trackMoves(before, after));
  const edits = ALL_KINDS.flatMap((kind) =>
    kind.editsOf({ files, pathsBefore: before.files, pathsAfter: after.files, supplied }),
  );
  if (edits.length === 0) return { traces: [], files, diagnostics };

  const targets = [...new Set(edits.flatMap((edit) => edit.targets ?? []))].filter(after.has);
  const changed = new Set([...sides.changed, ...targets.filter((path) => differs(path, sides))]);
  // The base stays the same from one edit to the next, and so does what was found in it. But it may lack new product code.
  const isInBase = (path: string): boolean => changed.has(path) || base.roleOf(path) === "source";
  const searched = head.sourceFiles.every(isInBase) ? base : head;
  const unchanged = findHolders(searched, (path) => !changed.has(path) && isInScope(head, path));
  const repo = repoOf(
    unchanged,
    edits.flatMap(({ lookups = [] }) => lookups),
    old,
    current,
  );

  const candidates = new Map(edits.map((edit) => [edit, candidatesOf(edit, repo)]));
  const wanted = byRank([...candidates.values()]).filter((path) => !changed.has(path));
  if (wanted.length > MOST_OTHER_FILES)
    diagnostics.push(
      cutShort(`the ${wanted.length - MOST_OTHER_FILES} least likely of ${wanted.length} related files`),
    );
  const untouched = readKnownFiles(head, wanted.slice(0, MOST_OTHER_FILES));
  // A target has to change, whether or not it can be read.
  for (const path of targets.filter((each) => !changed.has(each) && !untouched.has(each)))
    untouched.set(path, { path, text: "", claims: [], acceptances: [] });
  const changeOf = new Map(
    files.flatMap((file) =>
      [file.before, file.after].flatMap((side): [string, FileChange][] => (side ? [[side.path, file]] : [])),
    ),
  );

  function* tracesOf(edit: Edit, path: string): Generator<Trace> {
    const own = changeOf.get(edit.file);
    const edited = own?.after ?? own?.before;
    const file = old.get(path) ?? untouched.get(path);
    const now = old.has(path) ? changeOf.get(path)?.after : file;
    if (!edited || !file || !now) return;
    for (const link of edit.linksTo(file, repo)) {
      const state = now === file ? link.other : link.stateIn(now);
      yield { link, edited, editedBefore: own?.before, other: now, state, fellows: [] };
    }
  }
  const searches = [...candidates].flatMap(([edit, others]) =>
    [...new Set([changeOf.get(edit.file)?.before?.path ?? "", ...others])].map((path) => ({ edit, path })),
  );
  const { taken, unfinished } = takeInTurns(searches, ({ edit, path }) => tracesOf(edit, path), MOST_LINKS);
  const crowded = new Set(unfinished.map(({ path }) => path));
  if (crowded.size > 0) diagnostics.push(cutShort(`the least likely places in ${countOf(crowded.size, "file")}`));
  const traces = [...groupBy(searches, ({ edit }) => edit).values()].flatMap((ofEdit) => {
    const found = ofEdit.flatMap((search) => taken.get(search) ?? []);
    for (const fellows of groupBy(found, ({ link }) => link.mend).values())
      for (const trace of fellows) trace.fellows = fellows;
    return found;
  });
  return { traces, files, diagnostics };
}

/** The changed files, of any type, that hold a `LINT.IfChange` block or that the config ties to another. */
function linkedPaths({ changed, base, head, supplied = [] }: Sides): Set<string> {
  const named = new Set(supplied.flatMap(({ evidence }) => evidence.map(({ file }) => file)));
  const texts = [base, head].map(({ snapshot }) => snapshot.readAll(changed));
  const hasBlock = (path: string): boolean => texts.some((side) => String(side.get(path)).includes("LINT.ThenChange"));
  return new Set(changed.filter((path) => named.has(path) || hasBlock(path)));
}

/** For a file of any type. In a text, other line ends are no difference. */
function differs(path: string, { base: { snapshot: before }, head: { snapshot: after } }: Sides): boolean {
  if (before.contentId(path) === after.contentId(path)) return false;
  const text = after.read(path);
  return text === undefined || /[\0\ufffd]/.test(text) || text !== before.read(path);
}

/** The two sides of each changed file. */
function pairFiles(
  old: ReadonlyMap<string, KnownFile>,
  current: ReadonlyMap<string, KnownFile>,
  moves: Moves,
): FileChange[] {
  const kept = [...old.values()].map((before) => ({ before, after: current.get(moves.withText(before.path)) }));
  const known = new Set(kept.map(({ after }) => after));
  return [...kept, ...[...current.values()].flatMap((after) => (known.has(after) ? [] : { after }))];
}

function candidatesOf({ file, searches, targets = [] }: Edit, repo: Repo): string[] {
  return [...targets, ...byRank(searches.map((search) => bestFiles(search, file, repo)))];
}

function unchecked(what: string, file: string, line?: number): Diagnostic {
  const message = `${what} not checked for what the change left behind.`;
  return { level: "warning", code: "left-behind-cut-short", message, file, line };
}

function cutShort(what: string): Diagnostic {
  const message = `This change is too large to check in full for what it left behind: ${what} went unread. Review it in parts.`;
  return { level: "warning", code: "left-behind-cut-short", message };
}
