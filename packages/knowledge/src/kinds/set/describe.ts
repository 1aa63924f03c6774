import { code, codeList } from "@x/core";
import { named } from "../../support/text.js";
import type { SetEdit } from "./edits.js";
import { memberKey, type SetClaim } from "./set.js";

export interface Gap {
  /** The new members that the other set lacks. */
  missing: string[];
  /** The dropped members that it still has. */
  stale: string[];
}

export function describeSetEdit({ was }: SetEdit, other: SetClaim, { missing, stale }: Gap, place: string): string {
  const ours = (preposition: string): string => (was.site.symbol ? `${preposition} ${code(was.site.symbol)}` : "here");
  const theirs = named(other.site.symbol, place);
  const were = (members: readonly string[]): string => `${codeList(members)} ${members.length > 1 ? "were" : "was"}`;
  const spelt = codeList(other.value.members.filter((member) => stale.map(memberKey).includes(memberKey(member))));
  const still = `${theirs} still ${other.role === "reads" ? "reads" : "has"} ${spelt}`;
  if (missing.length === 0) return `${were(stale)} dropped ${ours("from")}; ${still}`;
  if (stale.length > 0) return `${codeList(stale)} became ${codeList(missing)} ${ours("in")}; ${still}`;
  const shared = other.keys.filter((key) => was.keys.includes(key)).length;
  const rest =
    shared === was.keys.length
      ? `only the other ${shared}`
      : `${shared} of the other ${was.keys.length}, but not ${missing.length > 1 ? "these" : "this one"}`;
  return `${were(missing)} added ${ours("to")}; ${theirs} ${other.value.form === "cases" ? "handles" : "has"} ${rest}`;
}
