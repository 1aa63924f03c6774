import { type Commit, indexCommits } from "@x/codebase";
import { countBelow, memoize, oncePer } from "@x/core";
import type { KnownFile, Site } from "../claim.js";
import type { Measures } from "../kinds/kind.js";
import { linesOf, mentions, timesIn } from "../support/text.js";
import type { Trace, Tracing } from "./trace.js";

/** How many commits are looked back on. */
export const HISTORY_LENGTH = 500;
/** Fewer commits than this show nothing of what changes together. */
export const SHORT_HISTORY = 50;
const MOST_RIVALS = 2;
const SAME_CLOSENESS = 0.15;
/** In lines. */
const NEXT_TO = 12;

/** Adds to a link's own measures those that every kind has: the other ends, the change around it, and the history. */
export function createMeasurer(tracing: Tracing, history: readonly Commit[]): (trace: Trace) => Measures {
  const [measureChange, measureHistory] = [changeMeasurer(tracing), historyMeasurer(history)];
  return (trace) => ({
    ...trace.link.measures,
    ...measureFellows(trace),
    ...measureChange(trace),
    ...measureHistory(trace),
  });
}

const holderOf = ({ symbol }: Site): string | undefined => symbol?.split(".")[0];
const closeness = ({ link: { measures } }: Trace): number => Number(measures.mirror ?? measures.shared ?? 0);

/** How close the other ends of one edit were, in rising order. */
const closenessAmong = oncePer((fellows: readonly Trace[]) => {
  const sorted = (traces: readonly Trace[]): number[] => traces.map(closeness).sort((a, b) => a - b);
  return {
    all: sorted(fellows),
    followed: sorted(fellows.filter(({ state }) => state === "followed")),
    lagging: sorted(fellows.filter(({ state }) => typeof state !== "string")),
  };
});

function measureFellows(trace: Trace): Measures {
  const { all, followed, lagging } = closenessAmong(trace.fellows);
  const own = closeness(trace);
  // Each count leaves out the trace itself.
  const [isFollower, isLagging] = [Number(trace.state === "followed"), Number(typeof trace.state !== "string")];
  const followers = followed.length - isFollower;
  const rivals = lagging.length - countBelow(lagging, own - SAME_CLOSENESS) - isLagging;
  return {
    // The plainest case: the two were the same, and few others are.
    twin: trace.link.isTwin === true && rivals <= MOST_RIVALS,
    followers: Math.log1p(followers),
    followedShare: followers / all.length,
    // Where a place that was less alike got the edit, this one is overdue.
    overtaken: countBelow(followed, own + SAME_CLOSENESS) > isFollower,
    otherEnds: Math.log1p(all.length - 1 - followers),
    rivals: Math.log1p(rivals),
    closest: own === all.at(-1),
  };
}

function changeMeasurer({ files, traces }: Tracing): (trace: Trace) => Measures {
  const edits = new Set(traces.map(({ fellows }) => fellows)).size;
  const earlier = new Map(files.map(({ before, after }) => [after, before]));
  const filesGaining = memoize(
    (word: string) =>
      files.filter(({ before, after }) => after && mentions(after, word) && !(before && mentions(before, word))).length,
  );
  const textAt = (file: KnownFile, { line, endLine = line }: Site): string =>
    linesOf(file)
      .slice(line - 1, endLine)
      .join();
  return ({ link, edited, other, state }) => {
    const { news = [] } = link;
    const site = typeof state === "string" ? link.other : state;
    const was = earlier.get(other);
    const sameFile = edited.path === other.path;
    const arrived = was && !sameFile ? news.filter((word) => timesIn(other, word) > timesIn(was, word)) : [];
    return {
      changedFiles: Math.log(files.length),
      edits: Math.log(edits),
      spread: news.length > 3 ? 0 : Math.log(Math.max(1, ...news.map(filesGaining))),
      // The other file got the news in some other way.
      handled: arrived.length > 0 && arrived.length * 2 >= news.length,
      // The author had the other end before their eyes.
      otherEndEdited: was !== undefined && textAt(was, link.other) !== textAt(other, site),
      sameFile,
      nextToEdit:
        sameFile && holderOf(site) === holderOf(link.edited) && Math.abs(site.line - link.edited.line) <= NEXT_TO,
    };
  };
}

function historyMeasurer(history: readonly Commit[]): (trace: Trace) => Measures {
  const { commitsTo, commitsToBoth } = indexCommits(history);
  return ({ edited, other }): Measures => {
    if (edited.path === other.path) return {};
    const { length: edits } = commitsTo(edited.path);
    return {
      together: commitsToBoth(edited.path, other.path).length / (edits + 1),
      // A file that has hardly changed yet is still being written. In a short history, every file looks like that.
      young: history.length < SHORT_HISTORY ? 0 : 3 / (3 + edits),
    };
  };
}
