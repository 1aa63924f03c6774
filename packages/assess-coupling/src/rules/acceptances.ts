import type { ImportFact } from "@x/codebase";
import { type AcceptanceComment, type Diagnostic, memoize, trackAcceptances } from "@x/core";
import type { Survey } from "../context/survey.js";
import { namesRule, type Rule } from "./violation.js";

export interface Acceptances {
  /** The config accepts some breach. */
  hasEntries: boolean;
  hasComments(file: string): boolean;
  /** Why this import may break the rule. The config accepts a whole breach, a comment only its own import. */
  reasonFor(rule: Rule, id: string, site: { file: string; fact: ImportFact }): string | undefined;
  /** The comments in those files, and with `inConfig` the entries, that have accepted nothing so far. */
  unused(files: readonly string[], inConfig: boolean): Diagnostic[];
}

export function readAcceptances({ codebase, settings }: Survey): Acceptances {
  const entries = settings.accept ?? [];
  const acceptances = trackAcceptances(entries, "breach");
  const commentsIn = memoize((file: string): AcceptanceComment[] => {
    const all = codebase.moduleOf(file)?.acceptances ?? [];
    return all.some(({ id }) => namesRule(id)) ? all : [];
  });
  return {
    hasEntries: entries.some(({ id }) => namesRule(id)),
    hasComments: (file) => commentsIn(file).length > 0,
    reasonFor(rule, id, { file, fact }) {
      const imports = codebase.moduleOf(file)?.imports ?? [];
      // A comment at the end of one import is not above the next.
      const isAtSite = (line: number): boolean =>
        line === fact.line || (line === fact.line - 1 && !imports.some((other) => other.line === line));
      const comment = acceptances.inComments(commentsIn(file), [rule, id], isAtSite);
      return (acceptances.inConfig([id]) ?? comment)?.reason;
    },
    unused: (files, inConfig) => [
      ...(inConfig ? acceptances.unusedInConfig(namesRule) : []),
      ...files.flatMap((file) => acceptances.unusedComments(file, commentsIn(file), namesRule)),
    ],
  };
}
