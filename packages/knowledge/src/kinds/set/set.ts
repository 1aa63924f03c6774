import { type Claim, keyOf, type Site } from "../../claim.js";

/** How a set is written, and what its members are. */
const FORMS = {
  /** An enum or a union. */
  enum: "set",
  list: "set",
  /** One property of the rows of a list, or one attribute of the items of a menu. */
  column: "set",
  /** The cases of a switch, or what one value is compared with. */
  cases: "set",
  /** The keys of a named object or map. */
  table: "set",
  folder: "set",
  /** The names that an env, compose or workflow file gives a value. */
  settings: "set",
  type: "fields",
  /** For validation, an API or a database table. */
  schema: "fields",
  /** An object that is built in passing. */
  payload: "fields",
  /** One that is filled from another, field by field. */
  copy: "fields",
  /** `{ id: true, name: true }`. */
  pick: "fields",
  /** What is destructured from one value. */
  pattern: "fields",
  /** What is read from a value that has no type. */
  reads: "fields",
} as const;
export type Form = keyof typeof FORMS;

export interface SetValue {
  form: Form;
  /** As they are written. */
  members: string[];
  optional?: string[];
  /** The enum or object whose members it names, as in `Status.Paid`. */
  owner?: string;
  /** The compiler sees to it that no member is missing. */
  isChecked?: boolean;
  /** It takes further members from elsewhere, or has a default case. */
  isOpen?: boolean;
}
export type SetClaim = Claim<SetValue>;

const MOST_MEMBERS = 300;

/** Equal for `IN_REVIEW`, `inReview` and `in-review`. */
function plainForm(member: string): string {
  return member.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || member;
}

export const memberKey = (member: string): number => keyOf("member", plainForm(member));

/** None for a set that is too small to be known again, or so large that it is data. */
export function setClaim(site: Site, value: SetValue): SetClaim[] {
  if (value.members.length < 2 || value.members.length > MOST_MEMBERS) return [];
  const byKey = new Map(value.members.map((member) => [memberKey(member), member]));
  if (byKey.size < 2) return [];
  const { form } = value;
  const role = /^(enum|type|schema|folder)$/.test(form)
    ? "defines"
    : /^(pattern|reads|cases)$/.test(form)
      ? "reads"
      : "restates";
  return [
    { kind: FORMS[form], role, keys: [...byKey.keys()], site, value: { ...value, members: [...byKey.values()] } },
  ];
}
