import type { Acceptance, Diagnostic } from "./model.js";
import { maskText } from "./secrets/mask.js";

/** `poise-accept ID: reason`, where the id is that of a finding or of its rule. Without a reason it accepts nothing. */
export interface AcceptanceComment extends Acceptance {
  line: number;
}

/**
 * Matches findings with the entries of the config and with comments, and remembers which of those were used.
 * Each check says which ids a finding goes by, and which lines count as its site.
 */
export interface Acceptances {
  /** The entry for the first of `ids` that has one. */
  inConfig(ids: readonly string[]): Acceptance | undefined;
  /** The first comment that names one of `ids`, on a line that `isAtSite`. */
  inComments(
    comments: readonly AcceptanceComment[],
    ids: readonly string[],
    isAtSite: (line: number) => boolean,
  ): Acceptance | undefined;
  /** Warns of each entry that has accepted nothing so far. `isOurs` leaves out those of other checks. */
  unusedInConfig(isOurs: (id: string) => boolean): Diagnostic[];
  /** The same for the comments of one file. */
  unusedComments(file: string, comments: readonly AcceptanceComment[], isOurs: (id: string) => boolean): Diagnostic[];
}

/** A report prints an id without the secret in it, and either form accepts the finding. */
const withMasked = (ids: readonly string[]): string[] => [...new Set(ids.flatMap((id) => [id, maskText(id)]))];

/** `subject` is what the warnings call the thing that is accepted. */
export function trackAcceptances(entries: readonly Acceptance[], subject = "finding"): Acceptances {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const used = new Set<Acceptance>();
  const use = (found: readonly Acceptance[]): Acceptance | undefined => {
    for (const acceptance of found) used.add(acceptance);
    return found[0];
  };
  const stale = (message: string): Diagnostic => ({ level: "warning", code: "stale-acceptance", message });
  const staleComment = ({ id, line }: AcceptanceComment, file: string): Diagnostic => ({
    ...stale(
      `This comment accepts "${id}", but there is no such ${subject} here. Remove it, or move it to the line above the ${subject}.`,
    ),
    file,
    line,
  });

  return {
    inConfig: (ids) => use(byId.size > 0 ? withMasked(ids).flatMap((id) => byId.get(id) ?? []) : []),
    inComments: (comments, ids, isAtSite) =>
      use(comments.filter(({ id, reason, line }) => reason && isAtSite(line) && withMasked(ids).includes(id))),
    unusedInConfig: (isOurs) =>
      [...byId.values()]
        .filter((entry) => !used.has(entry) && isOurs(entry.id))
        .map(({ id }) =>
          stale(`The config accepts "${id}", but there is no such ${subject}. Correct or remove the entry.`),
        ),
    unusedComments: (file, comments, isOurs) =>
      comments
        .filter((comment) => !used.has(comment) && isOurs(comment.id))
        .map((comment) => (comment.reason ? staleComment(comment, file) : warnOfMissingReason(comment, file))),
  };
}

export function warnOfMissingReason({ id, line }: AcceptanceComment, file: string): Diagnostic {
  const message = `This comment accepts nothing without a reason. Write "poise-accept ${id}: why it stays".`;
  return { level: "warning", code: "invalid-acceptance", message, file, line };
}
