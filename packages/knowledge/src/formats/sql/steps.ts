// Only what makes, renames or drops a name is read. That much is alike in Postgres, MySQL and SQLite.
import type { Format } from "../../change/revision.js";
import { splitAt, statementsOf } from "./statements.js";

/** What a statement does to a table or an enum type or, with `member`, to one of its columns or values. */
export interface Step {
  /** `derive` makes a table whose columns are not listed, and `release` drops a constraint. */
  action: "add" | "derive" | "drop" | "rename" | "release";
  sort: "table" | "enum";
  owner: string;
  member?: string;
  to?: string;
  /** All that the column allows. */
  values?: string[];
  constraint?: string;
}

/** `unread` stands for what may change the schema in a way that cannot be followed. */
export type Steps = (Step | "unread")[];

/** In a pattern, `NAME` takes one name, and `_` stands for an optional `if exists` or `if not exists`. */
const pattern = (source: string): RegExp =>
  new RegExp(
    source.replaceAll("_ ", "(?:if (?:not )?exists )?").replaceAll("NAME", `("[^"]*"|'(?:[^']|'')*'|[^ (),]+)`),
    "i",
  );

const DOWN = /^--\s*(migrate:down|\+(goose|migrate) down|down( migration)?\s*$)/im;
const VERB =
  /^(create|alter|drop|rename|do|insert|replace|update|delete|truncate|select|with|set|begin|start|commit|end|pragma|comment|grant|revoke|analyze|vacuum|reindex|refresh|lock|unlock|use)$/i;
export const CHANGES_SCHEMA = /\b(create|alter|drop)\s+(table|type)\b/i;
const STATEMENT = pattern(
  "(?:^|\\b(?:begin|then|else) )(create|alter|drop|rename) (?:or replace |unlogged |virtual |foreign |materialized )?(table|type|view) _ (?:only )?NAME ?(.*)",
);
const NO_COLUMN = /^(constraint|primary key|foreign key|unique|check|exclude|fulltext|spatial)\b/i;
/** MySQL lists an index among the columns, but `key varchar(10)` is a column elsewhere. */
const INDEX = /^(index|key) (\S+ )?\( \D/i;
const CHECK = pattern(
  "(?:constraint NAME )?check (?:\\S+ is null or )?NAME (?:in|= any array \\[) ('[^']*'(?: , '[^']*')+)(?! ,| (?:\\] )?(?:and|or) (?!\\S+ is null))",
);
const CAST = / : : \w+( varying)?( \[ \])?/gi;

/** What may follow `alter table x` or `alter type x`. The first that fits counts. */
const CLAUSES: readonly [RegExp, (first: string, second: string) => Omit<Step, "sort" | "owner">][] = [
  [pattern("^add value _ NAME"), (member) => ({ action: "add", member })],
  [pattern("^drop (?:constraint|check) _ NAME"), (constraint) => ({ action: "release", constraint })],
  [
    pattern("^drop (?!(?:primary key|foreign key|index|key)\\b)(?:column )?_ NAME"),
    (member) => ({ action: "drop", member }),
  ],
  [pattern("^rename (?:(?:to|as) )?NAME$"), (to) => ({ action: "rename", to })],
  [pattern("^rename (?:column |value )?NAME to NAME"), (member, to) => ({ action: "rename", member, to })],
];
const NEW_COLUMN = pattern('^(?:(?:add|modify) (?:column )?_ |change (?:column )?NAME |(?="))(.*)');
const FIRST_NAME = pattern("^NAME");

export const sqlMigration: Format<Steps> = { name: "migration", parse: (text) => stepsIn(text.split(DOWN)[0] ?? "") };

/** It throws where quotes or brackets do not match. */
export function stepsIn(sql: string): Steps {
  return statementsOf(sql).flatMap((tokens) => (VERB.test(tokens[0] ?? "") ? stepsOf(tokens) : "unread"));
}

const unquoted = (name = ""): string => name.replace(/^(["'])(.*)\1$/, "$2").replaceAll("''", "'");
const stringsIn = (text: string): string[] => (text.match(/'(?:[^']|'')*'/g) ?? []).map(unquoted);
const clausesIn = (text: string): string[] =>
  splitAt(",", statementsOf(text)[0] ?? []).map((tokens) => tokens.join(" "));

function stepsOf(tokens: readonly string[]): Steps {
  const block = /^do$/i.test(tokens[0] ?? "") && tokens.find((token) => token.startsWith("$"));
  if (block) return statementsOf(block.replace(/^\$\w*\$|\$\w*\$$/g, "")).flatMap(stepsOf);
  if (tokens.some((token) => /^['$]/.test(token) && CHANGES_SCHEMA.test(token))) return ["unread"];
  const [, verb, kind = "", name, rest = ""] = STATEMENT.exec(tokens.join(" ").replace(/\s+/g, " ")) ?? [];
  const subject = { sort: /type/i.test(kind) ? "enum" : "table", owner: unquoted(name) } as const;
  switch (verb?.toLowerCase()) {
    case "create":
      return stepsOfCreation(subject, rest);
    case "alter":
      return rest ? clausesIn(rest).flatMap((clause) => stepsOfClause(subject, clause)) : ["unread"];
    case "drop":
      return clausesIn(`${name} ${rest}`).map((each) => ({ ...subject, action: "drop", owner: firstName(each) }));
    case "rename":
      return clausesIn(`${name} ${rest}`).flatMap((each) =>
        stepsOfClause({ sort: "table", owner: firstName(each) }, each.replace(FIRST_NAME, "rename")),
      );
    default:
      return [];
  }
}

type Subject = Pick<Step, "sort" | "owner">;

const firstName = (text: string): string => unquoted(FIRST_NAME.exec(text)?.[1]);

function stepsOfCreation(subject: Subject, rest: string): Steps {
  const made: Step = { ...subject, action: "add" };
  if (/^as enum/i.test(rest)) return [made, ...stringsIn(rest).map((member) => ({ ...made, member }))];
  if (!rest.startsWith("(") || /[(,] like |\) (inherits|as select) /i.test(rest))
    return [{ ...made, action: "derive" }];
  const [, ...body] = statementsOf(rest)[0] ?? [];
  return [made, ...splitAt(",", body).flatMap((tokens) => stepsOfDefinition(subject, tokens.join(" ")))];
}

function stepsOfClause(subject: Subject, clause: string): Steps {
  for (const [form, read] of CLAUSES) {
    const found = form.exec(clause);
    if (found) return [{ ...subject, ...read(unquoted(found[1]), unquoted(found[2])) }];
  }
  const [, old, definition] = NEW_COLUMN.exec(clause) ?? [];
  if (definition === undefined) return [];
  const steps = stepsOfDefinition(subject, definition);
  return old ? [{ ...subject, action: "drop", member: unquoted(old) }, ...steps] : steps;
}

/** Of a column or a constraint. */
function stepsOfDefinition(subject: Subject, text: string): Steps {
  const [, constraint, checked, allowed = ""] = CHECK.exec(text.replace(CAST, "").replace(/ [()](?= |$)/g, "")) ?? [];
  const added: Step = { ...subject, action: "add" };
  const check = checked
    ? [{ ...added, member: unquoted(checked), values: stringsIn(allowed), constraint: unquoted(constraint) }]
    : [];
  if (NO_COLUMN.test(text) || INDEX.test(text)) return check;
  const member = firstName(text);
  const listed = /^ enum \((.*?') \)/i.exec(text.replace(FIRST_NAME, ""))?.[1];
  return member ? [{ ...added, member, values: listed ? stringsIn(listed) : undefined }, ...check] : ["unread"];
}
