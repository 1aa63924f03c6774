// Which `poise-accept` comment covers a warning.
import { folderOf, joinPath } from "@x/codebase";
import type { AcceptanceComment } from "@x/core";
import type { KnownFile, Site } from "../claim.js";
import { formatOf } from "../support/formats.js";
import { linesOf } from "../support/text.js";
import { overlap } from "./repeats.js";
import type { Trace } from "./trace.js";

/** A word of a comment that may be a path. */
const PATH = /[^\s`"',:;]+/g;

/**
 * At the end that was left behind, a comment covers that place. The edited end may have many mirrors, so one there
 * covers the files that it names, or else the mirrors that differ once it is merged. `paths` are those of the repo.
 */
export function acceptingComment(
  trace: Trace,
  site: Site,
  { traces, paths }: { traces: readonly Trace[]; paths: readonly string[] },
): AcceptanceComment | undefined {
  const { link, edited, editedBefore, other, fellows } = trace;
  const covers = (comment: AcceptanceComment): boolean => {
    const isNamed = namedIn(comment, edited);
    if (other.path !== edited.path && isNamed(other.path)) return true;
    // A reason may also point to a document.
    const mayMirror = (path: string): boolean =>
      path !== edited.path && (formatOf(path) !== "text" || fellows.some((fellow) => fellow.other.path === path));
    if (paths.some((path) => isNamed(path) && mayMirror(path))) return false;
    return differedBefore(trace, traces) || isNew(comment, edited, editedBefore);
  };
  return commentsAt(other, site)[0] ?? commentsAt(edited, link.edited).find(covers);
}

/** A set differs by its members. A number or a name also differs as a part of code that does. */
function differedBefore({ link, edited, other }: Trace, traces: readonly Trace[]): boolean {
  const isAround = (code: Trace): boolean =>
    code.link.kind === "logic" &&
    code.edited === edited &&
    code.other === other &&
    overlap(code.link.other, link.other);
  return link.differedBefore ?? traces.some((code) => code.link.differedBefore && isAround(code));
}

/** A comment covers the claim that it stands in, or on a line of its own directly above. */
function commentsAt(file: KnownFile, site: Site): AcceptanceComment[] {
  if (file.acceptances.length === 0) return [];
  const around = [site, ...file.claims.map((claim) => claim.site)].filter(
    ({ line, endLine = line }) => line <= site.line && site.line <= endLine,
  );
  return file.acceptances.filter((comment) => {
    const followsCode = /\w.*poise-accept\s+left-behind/.test(linesOf(file)[comment.line - 1] ?? "");
    const reach = followsCode ? comment.line : comment.line + 1;
    return comment.reason && around.some(({ line, endLine = line }) => line <= reach && comment.line <= endLine);
  });
}

/** A file is named by the end of its path, or by its path from the comment's file. */
function namedIn({ reason }: AcceptanceComment, { path: from }: KnownFile): (path: string) => boolean {
  const names = (reason.match(PATH) ?? [])
    .map((word) => word.replace(/^\(|[.)]+$/g, ""))
    .map((word) => (/^\.\.?\//.test(word) ? joinPath(folderOf(from), word) : word.replace(/^\/+/, "")));
  return (path) => names.some((name) => path === name || path.endsWith(`/${name}`));
}

/** The change brings this comment, and so shows what it accepts. */
function isNew(comment: AcceptanceComment, file: KnownFile, before: KnownFile | undefined): boolean {
  if (!before) return true;
  const alike = ({ acceptances }: KnownFile): AcceptanceComment[] =>
    acceptances.filter(({ reason }) => reason === comment.reason);
  const subjectOf = ({ line: at }: AcceptanceComment, { claims }: KnownFile): string | undefined =>
    claims.find(({ site: { line, endLine = line, symbol } }) => symbol && line - 1 <= at && at <= endLine)?.site.symbol;
  const old = alike(before);
  return alike(file).length > old.length && !old.some((each) => subjectOf(each, before) === subjectOf(comment, file));
}
