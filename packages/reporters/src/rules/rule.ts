/** A kind of finding, described for someone who meets it in an alert or a filter. */
export interface Rule {
  id: string;
  title: string;
  description: string;
  help: string;
}

export interface RuleBook {
  rules: readonly Rule[];
  /** A result may come from a newer skill than this package knows. */
  ruleOf(id: string): Rule;
}

type Entry = readonly [title: string, description: string, mend?: string];

/** `general` describes a rule that has no entry, and `advice` ends the help of every rule. */
export function ruleBook(entries: Record<string, Entry>, general: string, advice: (id: string) => string): RuleBook {
  const toRule = (id: string, [title, description, mend]: Entry): Rule => ({
    id,
    title,
    description,
    help: [description, mend, advice(id)].filter(Boolean).join("\n\n"),
  });
  const rules = Object.entries(entries).map(([id, entry]) => toRule(id, entry));
  return {
    rules,
    ruleOf: (id) => rules.find((rule) => rule.id === id) ?? toRule(id, [id.replaceAll("-", " "), general]),
  };
}
