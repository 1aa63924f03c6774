import type { ImportFact } from "@x/codebase";
import { type AcceptanceComment, type Diagnostic, trackAcceptances } from "@x/core";
import type { Survey } from "../context/survey.js";
import { namesRule, type Rule } from "./violation.js";

export interface Acceptances {
  isEmpty: boolean;
  /** Why this import may break the rule. The config accepts a whole breach, a comment only its own import. */
  reasonFor(rule: Rule, id: string, site: { file: string; fact: ImportFact }): string | undefined;
  /** The comments in those files, and with `inConfig` the entries, that have accepted nothing so far. */
  unused(isInScope: (file: string) => boolean, inConfig: boolean): Diagnostic[];
}

export function readAcceptances({ codebase, settings }: Survey): Acceptances {
  const entries = settings.accept ?? [];
  const acceptances = trackAcceptances(entries, "breach");
  const comments = new Map<string, AcceptanceComment[]>();
  for (const file of codebase.sourceFiles) {
    const all = codebase.moduleOf(file)?.acceptances;
    if (all?.some(({ id }) => namesRule(id))) comments.set(file, all);
  }
  return {
    isEmpty: comments.size === 0 && !entries.some(({ id }) => namesRule(id)),
    reasonFor(rule, id, { file, fact }) {
      const imports = codebase.moduleOf(file)?.imports ?? [];
      // A comment at the end of one import is not above the next.
      const isAtSite = (line: number): boolean =>
        line === fact.line || (line === fact.line - 1 && !imports.some((other) => other.line === line));
      const comment = acceptances.inComments(comments.get(file) ?? [], [rule, id], isAtSite);
      return (acceptances.inConfig([id]) ?? comment)?.reason;
    },
    unused: (isInScope, inConfig) => [
      ...(inConfig ? acceptances.unusedInConfig(namesRule) : []),
      ...[...comments].flatMap(([file, all]) =>
        isInScope(file) ? acceptances.unusedComments(file, all, namesRule) : [],
      ),
    ],
  };
}
