import { code, codeList } from "@x/core";
import { claimsOf, type KnownFile } from "../../claim.js";
import { named, nameLikeness, narrowTo } from "../../support/text.js";
import type { Kind, Link } from "../kind.js";
import { findSetEdits, type SetEdit } from "../set/edits.js";
import { memberKey } from "../set/set.js";
import { type Omission, type OmitClaim, omitCollector, sortKeysOf, sortLookupsOf, sortOf } from "./collect.js";

const FILES_PER_SCHEMA = 20;

const omissionsOf = (file: KnownFile): OmitClaim[] => claimsOf<Omission>(file, "omit");

/** A list of what to hide mirrors no set, and lets each new field through. So it is asked about fields like its own. */
export const omissions: Kind = {
  names: ["omit"],
  collector: omitCollector,
  lookupsOf: (claim) => sortLookupsOf((claim as OmitClaim).value.fields),
  editsOf: (change) =>
    findSetEdits(change)
      .filter(({ was, added }) => was.value.form === "schema" && added.length > 0)
      .map((edit) => ({
        file: edit.file.path,
        searches: [{ keys: sortKeysOf(edit.added), most: FILES_PER_SCHEMA }],
        lookups: sortLookupsOf(edit.added),
        linksTo: (file) => omissionsOf(file).flatMap((other) => linkTo(edit, other)),
      })),
  relate: () => undefined,
};

function linkTo({ file, was, now, added }: SetEdit, other: OmitClaim): Link[] {
  const { source, fields } = other.value;
  const hidden = fields.filter((field) => was.keys.includes(memberKey(field)));
  const isAlike = (a: string, b: string): boolean => sortOf(a) !== undefined && sortOf(a) === sortOf(b);
  const exposed = added.filter((field) => !fields.includes(field) && hidden.some((known) => isAlike(known, field)));
  const likeness = nameLikeness(was.site.symbol, source);
  if (exposed.length === 0 || likeness === 0) return [];
  const models = hidden.filter((known) => exposed.some((field) => isAlike(known, field)));
  const subject = was.site.symbol ?? source;
  const laterIn = (version: KnownFile): OmitClaim | undefined =>
    omissionsOf(version).find(({ site, value }) => value.source === source && site.symbol === other.site.symbol);
  const exposedBy = ({ value }: OmitClaim): string[] => exposed.filter((field) => !value.fields.includes(field));
  return [
    {
      kind: "fields",
      model: "omit",
      subject,
      edited: narrowTo(file, now.site, exposed[0]),
      other: other.site,
      mend: "",
      measures: { nameLikeness: likeness, within: hidden.length / fields.length },
      news: exposed,
      stateIn(version) {
        const later = laterIn(version);
        return !later ? "gone" : exposedBy(later).length === 0 ? "followed" : later.site;
      },
      difference(place, version) {
        const rest = exposedBy(laterIn(version) ?? other);
        return `${code(subject)} gained ${codeList(rest)}; ${named(other.site.symbol, place)} strips ${codeList(models)}, but lets ${rest.length > 1 ? "these" : "this one"} through`;
      },
    },
  ];
}
