import type { Acceptance, AcceptanceComment, Acceptances } from "@x/core";
import type { KnownFile, Site } from "../claim.js";

export const LEFT_BEHIND = "left-behind";

/** In a comment of any language. All that follows the rule's name is the reason. */
const COMMENT = /(?:\/\/|\/\*|\*|#|--|<!--)\s*poise-accept\s+left-behind:?[ \t]*(.*)/;

export function acceptancesIn(text: string): AcceptanceComment[] {
  if (!text.includes("poise-accept")) return [];
  return text.split("\n").flatMap((content, index) => {
    const reason = COMMENT.exec(content)?.[1]?.replace(/\s*(\*\/\}?|-->)\s*$/, "");
    return reason === undefined ? [] : { id: LEFT_BEHIND, reason, line: index + 1 };
  });
}

/** A comment covers the claim that it stands in or directly above. */
export function commentAt(acceptances: Acceptances, file: KnownFile, site: Site): Acceptance | undefined {
  return acceptances.inComments(file.acceptances, [LEFT_BEHIND], (at) =>
    [site, ...file.claims.map((claim) => claim.site)].some(
      ({ line, endLine = line }) => line <= site.line && site.line <= endLine && line - 1 <= at && at <= endLine,
    ),
  );
}
