import { posix } from "node:path";
import { groupBy } from "@x/core";
import { markerOf, markersIn } from "../api/marker.js";
import type { LinkTo } from "../links.js";
import type { Finding } from "../publish/publication.js";
import { type Diff, lineInDiff } from "./diff.js";
import type { LineComment, Thread } from "./thread.js";

const LEVELS = ["error", "warning", "notice"];
const MOST_FINDINGS_IN_ONE = 5;

export interface Draft extends LineComment {
  findings: Finding[];
}

/** One comment for each line of the diff that has findings, the worst first. `prefix` is the reviewed folder. */
export function draftComments(findings: readonly Finding[], diff: Diff, prefix: string, link: LinkTo): Draft[] {
  const placed = findings
    .toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))
    .flatMap((finding) => {
      const places = finding.places.map((place) => ({ ...place, file: posix.normalize(prefix + place.file) }));
      const place = lineInDiff(diff, places);
      return place ? { finding, ...place } : [];
    });
  return [...groupBy(placed, ({ file, line }) => `${line}:${file}`).values()].flatMap((group) => {
    const together = group.slice(0, MOST_FINDINGS_IN_ONE).map(({ finding }) => finding);
    const markers = new Set(together.map(({ id }) => markerOf("line", prefix, id)));
    // Advice that several of them give is said once, after the last.
    const paragraphs = together
      .flatMap((finding) => finding.paragraphs(link))
      .filter((paragraph, index, all) => all.lastIndexOf(paragraph) === index);
    const body = [[...markers].join("\n"), ...paragraphs].join("\n\n");
    return group.slice(0, 1).map(({ file, line }) => ({ file, line, body, findings: together }));
  });
}

/**
 * The thread that each draft goes on in: one about the same finding on its line, or else one that someone has
 * answered, so that a discussion is not started again.
 */
export function matchThreads(drafts: readonly Draft[], threads: readonly Thread[]): Map<Draft, Thread> {
  const matches = new Map<Draft, Thread>();
  const free = new Set(threads.toSorted((a, b) => Number(b.isAnswered) - Number(a.isAnswered)));
  const isOnLine = (thread: Thread, draft: Draft): boolean => thread.file === draft.file && thread.line === draft.line;
  for (const fits of [isOnLine, (thread: Thread): boolean => thread.isAnswered]) {
    for (const draft of drafts.filter((each) => !matches.has(each))) {
      const markers = markersIn(draft.body);
      const isSameFinding = ({ body }: Thread): boolean => markersIn(body).some((marker) => markers.includes(marker));
      const thread = [...free].find((each) => fits(each, draft) && isSameFinding(each));
      if (thread && free.delete(thread)) matches.set(draft, thread);
    }
  }
  return matches;
}
