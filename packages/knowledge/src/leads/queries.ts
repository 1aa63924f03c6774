// What to search for, given a change.
import { isCodeFile } from "@x/codebase";
import { countBelow, type Evidence, groupBy, type Hunk, sumOf } from "@x/core";
import type { Revision } from "../change/revision.js";
import type { FileChange, Sides } from "../change/sides.js";
import type { Statement } from "../kinds/kind.js";
import { functions } from "../kinds/logic/index.js";
import { sets } from "../kinds/set/index.js";
import type { MemberSet } from "../kinds/set/set.js";
import { editedStatements } from "../mirrors/edits.js";
import { placeOf } from "../references/reference.js";
import { isKeptUp, quotableIn } from "./files.js";
import { type Moves, movedLines } from "./moved.js";
import { type Query, WINDOW } from "./query.js";
import { isWord, type Term, tellingLinesOf, termsIn, without } from "./terms.js";
import { mayChangeContract, usersOf } from "./users.js";

/** Lines on each side of an edit, and those that a member of a set may take. */
const CONTEXT = WINDOW / 4;
/** A name that an edit starts to use is a lead only where next to no file has it. */
const MOST_SHARERS = 4;
/** In lines. A longer function is searched for only by its edited passages. */
const LONGEST_COPY = 200;

/** `files` are those of the change that are worth a search. */
export function queriesOf(files: readonly FileChange[], sides: Sides): Query[] {
  const searched = new Set(files.map(({ after }) => after));
  const moves = movedLines(files, sides);
  const ofStatements = editedStatements(sides).flatMap(({ was, now }) => {
    // A new translation is a new member of its folder.
    const isFolder = (was.value as MemberSet).form === "folder";
    if (isFolder ? !isKeptUp(now.file, sides.after) : !searched.has(now.file)) return [];
    if (was.kind === functions) return ofFunction(was, now, sides, moves);
    return was.kind === sets ? ofMembers(now.file, was.value as MemberSet, now.value as MemberSet, sides.after) : [];
  });
  return [...files.flatMap((file) => ofFile(file, sides, moves)), ...ofStatements];
}

/** Without what a formatter decides. */
const bare = (lines: readonly string[]): string =>
  lines
    .join("")
    .replace(/[\s,;()]/g, "")
    .replaceAll("'", '"');

function ofFile(change: FileChange, { before, after, hunksOf, changeOf }: Sides, moves: Moves): Query[] {
  const file = (change.after ?? change.before) as string;
  const was = change.before ? tellingLinesOf(before)(change.before) : [];
  const now = change.after ? tellingLinesOf(after)(change.after) : [];
  const lastLine = Math.max(1, now.findLastIndex(Boolean) + 1);
  const placeOfHunk = ({ at, end }: Pick<Hunk, "at" | "end">): Evidence =>
    placeOf({ file, line: Math.min(at + 1, lastLine), endLine: Math.min(Math.max(at + 1, end), lastLine) });
  const own = change.after ? countBelow(after.textFiles(), file) : -1;
  // To stop using what another module offers asks nothing of its other users.
  const imports = (change.before && isCodeFile(file) && before.codebase.moduleOf(change.before)?.imports) || [];
  const imported = new Set(
    termsIn(
      imports.flatMap(({ names }) => names.map(({ name }) => name)),
      after,
    ),
  );
  const isGone = (term: Term): boolean => !term.holders.includes(own) && !imported.has(term);
  const isSharedWithOld = ({ holders }: Term): boolean =>
    holders.length <= MOST_SHARERS && holders.every((at) => at === own || !changeOf(after.textFiles()[at] as string));
  const hunks = hunksOf(change).filter(({ from, to, at, end }) => {
    const [old, current] = [was.slice(from, to), now.slice(at, end)];
    return bare(old) !== bare(current) && !moves.isWhole(change, old, current);
  });

  // What one edit takes out of a file, another may put back.
  const linesByTerm = (lines: readonly string[]): Map<Term, Term[]> =>
    groupBy(
      lines.flatMap((line) => termsIn([line], after)),
      (term) => term,
    );
  const taken = linesByTerm(hunks.flatMap(({ from, to }) => was.slice(from, to)));
  const written = linesByTerm(hunks.flatMap(({ at, end }) => (change.before ? now.slice(at, end) : [])));
  const isRarer = (term: Term): boolean => (written.get(term)?.length ?? 0) < (taken.get(term)?.length ?? 0);

  const queries = (change.before ? hunks : []).flatMap((hunk): Query[] => {
    const [old, current] = [was.slice(hunk.from, hunk.to), now.slice(hunk.at, hunk.end)];
    const passage = was.slice(Math.max(0, hunk.from - CONTEXT), hunk.to + CONTEXT);
    const common = { edited: placeOfHunk(hunk), quotable: quotableIn(file, [...current, ...passage]) };
    const { left, came } = moves.among(old, current);
    const terms = termsIn(passage, after);
    const added = without(termsIn(current, after), termsIn([...passage, ...came], after)).filter(isWord);
    const removed = without(termsIn(old, after), termsIn([...current, ...left], after)).filter(isRarer);
    const leftover: Query = { ...common, kind: "rare", terms: removed.filter(isGone), removed };
    if (!change.after) return [leftover];
    const like: Query = { ...common, kind: "passage", terms, added, removed: removed.filter(isWord) };
    const users = mayChangeContract(like.edited, passage, after) ? usersOf(like, after) : [];
    return [like, leftover, { ...common, kind: "rare", terms: added.filter(isSharedWithOld) }, ...users];
  });
  if (change.before && change.before !== change.after) {
    const terms = without(termsIn([change.before], after), termsIn([change.after ?? ""], after));
    queries.push({ kind: "rare", edited: { file, line: 1 }, terms, removed: terms, quotable: [change.before] });
  }
  const newLines = sumOf(hunks, ({ at, end }) => end - at);
  if (newLines > Math.max(CONTEXT, now.length / 2))
    queries.push({
      kind: "twin",
      edited: placeOfHunk({ at: 0, end: lastLine }),
      terms: termsIn(now, after),
      quotable: [],
    });
  return queries;
}

/** The near copies of a function as it was. */
function ofFunction(was: Statement, now: Statement, { before, after }: Sides, moves: Moves): Query[] {
  const linesOf = (unit: Statement, side: Revision): string[] => {
    const { line, endLine } = unit.kind.siteOf(unit);
    return tellingLinesOf(side)(unit.file).slice(line - 1, endLine);
  };
  const [old, current] = [linesOf(was, before), linesOf(now, after)];
  if (old.length > LONGEST_COPY || bare(old) === bare(current)) return [];
  const { left, came } = moves.among(old, current);
  const moved = new Set(termsIn([...left, ...came], after));
  const edit = editBetween(termsIn(old, after), termsIn(current, after), (term) => isWord(term) && !moved.has(term));
  const edited = placeOf(now.kind.siteOf(now));
  return [{ kind: "passage", edited, ...edit, span: old.length + WINDOW, quotable: [...current, ...old] }];
}

export function ofMembers(file: string, was: MemberSet, now: MemberSet, revision: Revision): Query {
  const termsOf = ({ members }: MemberSet): Term[] => [
    ...new Set(members.flatMap((member) => termsIn([member], revision).slice(-1))),
  ];
  const edit = editBetween(termsOf(was), termsOf(now));
  const span = Math.max(WINDOW, CONTEXT * was.members.length);
  return {
    kind: "siblings",
    edited: placeOf({ ...now, file }),
    ...edit,
    span,
    quotable: [...now.members, ...was.members],
  };
}

function editBetween(
  terms: readonly Term[],
  later: readonly Term[],
  counts = (_: Term) => true,
): Pick<Query, "terms" | "added" | "removed"> {
  return { terms, added: without(later, terms).filter(counts), removed: without(terms, later).filter(counts) };
}
