// What later commits make of a warning.
import type { Codebase } from "@x/codebase";
import { diffLines, type Hunk } from "@x/core";
import type { Trace } from "../change/trace.js";
import type { KnownFile } from "../claim.js";
import type { FileChange } from "../kinds/kind.js";
import { readKnownFiles } from "../store/files.js";
import { linesOf } from "../support/text.js";

/** The other end got the edit too, or the edit was taken back. */
type Outcome = "followed" | "reverted";
type Listener = (outcome: Outcome, commit: string) => void;

interface Commit {
  id: string;
  head: Codebase;
  changed: readonly string[];
  files: readonly FileChange[];
}

export interface Outcomes {
  /** Calls back at the first later commit that settles the trace. */
  watch(trace: Trace, listener: Listener): void;
  /** Takes the commits in order. */
  see(commit: Commit): void;
}

export function trackOutcomes(): Outcomes {
  const open = new Map<Trace, Listener>();
  return {
    watch: (trace, listener) => void open.set(trace, listener),
    see({ id, head, changed, files }) {
      const watched = new Set([...open.keys()].map(({ other }) => other.path));
      const versions = readKnownFiles(
        head,
        changed.filter((path) => watched.has(path)),
      );
      for (const [trace, listener] of open) {
        const version = versions.get(trace.other.path);
        // What does not parse has not gone.
        const state = version && !version.syntaxError ? trace.link.stateIn(version) : undefined;
        const outcome = state === "followed" ? state : isReverted(trace, files) ? "reverted" : undefined;
        if (outcome) listener(outcome, id);
        if (outcome || state === "gone") open.delete(trace);
      }
    },
  };
}

/** The lines that the edit changed read as they did before it. */
function isReverted({ link, edited, editedBefore }: Trace, files: readonly FileChange[]): boolean {
  if (!editedBefore) return files.some(({ before, after }) => before?.path === edited.path && !after);
  const version = files.find(({ after }) => after?.path === editedBefore.path)?.after;
  if (!version) return false;
  const { line, endLine = line } = link.edited;
  const all = hunksOf(editedBefore, edited) ?? [];
  const own = all.filter(({ at, end }) => touch([at, end], [line - 1, endLine]));
  const ranges = (own.length > 0 ? own : all).map(({ from, to }): Range => [from, to]);
  const remaining = hunksOf(editedBefore, version);
  // A file that was deleted or moved has no edited lines, and is now back.
  const isBack = edited === editedBefore || edited.path !== editedBefore.path;
  if (!remaining || ranges.length === 0) return isBack || remaining?.length === 0;
  return !remaining.some(({ from, to }) => ranges.some((range) => touch(range, [from, to])));
}

/** Indexes of lines, without the last. It is empty where lines were only put in. */
type Range = [from: number, to: number];

/** An empty range also touches what lies on either side of it. */
function touch([from, to]: Range, [otherFrom, otherTo]: Range): boolean {
  return from === to ? from <= otherTo && otherFrom <= to : from < otherTo && otherFrom < to;
}

function hunksOf(before: KnownFile, after: KnownFile): Hunk[] | undefined {
  return diffLines(linesOf(before), linesOf(after), (line) => line).hunks();
}
