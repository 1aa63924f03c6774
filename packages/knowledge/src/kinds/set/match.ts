import { oncePer, sumOf } from "@x/core";
import { claimsOf, type KnownFile } from "../../claim.js";
import { topicOf } from "../../support/compare.js";
import { linesOf, mentions, nameLikeness, narrowTo, ownTopicShare } from "../../support/text.js";
import type { EndState, Link, Measures, Repo } from "../kind.js";
import { describeSetEdit, type Gap } from "./describe.js";
import { pairSets, type SetEdit, setsOf } from "./edits.js";
import { type Form, memberKey, type SetClaim } from "./set.js";

const isTypeScript = ({ path }: KnownFile): boolean => !/\.[cm]?jsx?$/.test(path);
const isValue = (form: Form): boolean => /^(table|payload|copy|pattern)$/.test(form);
const rootOf = ({ site }: SetClaim): string | undefined => site.symbol?.split(".")[0];

/** The sets of `file` that mirrored the edited one, and lack what the edit did. The closest come first. */
export function* matchSets(edit: SetEdit, file: KnownFile, repo: Repo): Generator<Link> {
  const { was } = edit;
  const ours = new Set(was.keys);
  const alike = setsOf(file).flatMap((other) => {
    const shared = other.keys.filter((key) => ours.has(key));
    return other === was || shared.length < 2
      ? []
      : { other, shared, closeness: shared.length ** 2 / other.keys.length };
  });
  for (const { other, shared } of alike.sort((a, b) => b.closeness - a.closeness)) {
    const [within, covers] = [shared.length / other.keys.length, shared.length / ours.size];
    const stale = edit.dropped.filter((member) => other.keys.includes(memberKey(member)));
    // Even a narrow view of a set breaks where it names a member that is gone.
    if (Math.min(within, covers) < 0.4 && (shared.length < 3 || within < (stale.length > 0 ? 0.5 : 0.7))) continue;
    const missing = edit.added.filter((member) => !other.keys.includes(memberKey(member)));
    const gap = unseenByCompiler(edit, other, file, { missing, stale });
    if (gap.missing.length + gap.stale.length === 0) continue;
    // Two views of one piece of code, such as a menu and one of its sections.
    if (
      file.path === edit.path &&
      other.site.line <= (was.site.endLine ?? 0) &&
      was.site.line <= (other.site.endLine ?? 0)
    )
      continue;
    yield {
      kind: was.kind === "set" ? "set" : "fields",
      subject: was.site.symbol ?? gap.missing[0] ?? gap.stale[0] ?? "",
      edited: was.value.form === "folder" ? edit.now.site : narrowTo(edit.file, edit.now.site, gap.missing[0]),
      other: other.site,
      mend: "",
      measures: measure(edit, other, file, shared, gap, repo),
      isTwin: within * covers === 1 && shared.length > 2 && nameLikeness(was.site.symbol, other.site.symbol) > 0,
      news: gap.missing,
      differedBefore: within * covers < 1,
      stateIn: (version) => stateOf(other, successorOf(other, file, version), gap),
      difference: (place, version) =>
        describeSetEdit(edit, other, gapIn(successorOf(other, file, version) ?? other, gap), place),
    };
  }
}

/** Leaves out what a type check would report, as far as syntax can tell. */
function unseenByCompiler(edit: SetEdit, other: SetClaim, file: KnownFile, { missing, stale }: Gap): Gap {
  const [ours, theirs] = [edit.now.value, other.value];
  // Reading one more field, or one less, asks nothing of anybody else.
  const isSent = stale.length > 0 && edit.was.role !== "reads" && file.path !== edit.path;
  if (ours.form === "reads" || (theirs.form === "reads" && !isSent)) return { missing: [], stale: [] };
  if (!isTypeScript(file) || !isTypeScript(edit.file) || theirs.form === "reads") return { missing, stale };
  if (theirs.isChecked) return { missing: [], stale: [] };
  const name = rootOf(edit.was);
  const usesOurs =
    edit.was.role === "defines" && (theirs.owner === name || file.path === edit.path || mentions(file, name));
  const usesTheirs = other.role === "defines" && (file.path === edit.path || mentions(edit.file, rootOf(other)));
  if (usesTheirs && (isValue(ours.form) || ours.form === "cases" || ours.isChecked || ours.owner === rootOf(other)))
    return { missing: [], stale: [] };
  const isTyped =
    usesOurs && (ours.form === "enum" ? theirs.owner === name || theirs.form === "cases" : isValue(theirs.form));
  if (!isTyped && !(ours.form === "type" && isValue(theirs.form))) return { missing, stale };
  const mayBeLeftOut = (member: string): boolean => ours.form === "enum" || ours.optional?.includes(member) === true;
  return { missing: missing.filter(mayBeLeftOut), stale: isTyped ? [] : stale };
}

function measure(edit: SetEdit, other: SetClaim, file: KnownFile, shared: number[], gap: Gap, repo: Repo): Measures {
  const { was, now, added, dropped } = edit;
  const [ours, theirs] = [was.value, other.value];
  const [within, covers] = [shared.length / other.keys.length, shared.length / was.keys.length];
  const words = new Set(theirs.members.flatMap(topicOf));
  const around = codeAround(file, other);
  const changed = [...gap.missing, ...gap.stale];
  const share = (members: readonly string[], test: (member: string) => boolean): number =>
    members.filter(test).length / changed.length;
  return {
    [`from ${ours.form}`]: true,
    [`to ${theirs.form}`]: true,
    covers,
    within,
    coversAll: covers === 1,
    lacked: Math.log1p(was.keys.length - shared.length),
    // Two sets that were equal in many rare members are hardly so by chance.
    mirror: (covers * within) ** 2 * Math.log1p(sumOf(shared, repo.rarity)),
    named: /^[A-Z][A-Z\d_]+$/.test(rootOf(other) ?? ""),
    ownTopic: ownTopicShare(
      gap.missing.map((member) =>
        topicOf(member)
          .filter((word) => !words.has(word))
          .join(" "),
      ),
      { path: edit.path, symbol: was.site.symbol },
      { path: file.path, symbol: other.site.symbol },
    ),
    shared: Math.log(shared.length),
    rarity: Math.log1p(sumOf(shared, repo.rarity)),
    nameLikeness: nameLikeness(was.site.symbol, other.site.symbol),
    editSize: Math.log((added.length + dropped.length) / Math.sqrt(was.keys.length) + 1),
    renames: gap.missing.length > 0 && gap.stale.length > 0,
    onlyDrops: gap.missing.length === 0,
    optional: share(gap.missing, (member) => now.value.optional?.includes(member) === true),
    mentioned: share(gap.missing, (member) => mentions(file, member)),
    mentionedNearby: share(gap.missing, (member) => around.includes(member)),
    stillUsed: share(gap.stale, (member) => mentions(edit.file, member)),
  };
}

const unitsIn = oncePer((file: KnownFile) => claimsOf(file, "logic"));

/** The function or statement that holds a set. */
function codeAround(file: KnownFile, { site: { line } }: SetClaim): string {
  const unit = unitsIn(file).find(({ site }) => site.line <= line && line <= (site.endLine ?? site.line));
  return unit
    ? linesOf(file)
        .slice(unit.site.line - 1, unit.site.endLine)
        .join("\n")
    : "";
}

const successorsIn = oncePer((before: KnownFile) =>
  oncePer((after: KnownFile) => new Map(pairSets(before, after).pairs)),
);

/** A set of `file`, in a later version of that. */
function successorOf(other: SetClaim, file: KnownFile, version: KnownFile): SetClaim | undefined {
  return version === file ? other : successorsIn(file)(version).get(other);
}

/** What is left of a gap. A set that has all the new names may keep the old ones, as during a migration. */
function gapIn({ keys }: SetClaim, gap: Gap): Gap {
  const has = (member: string): boolean => keys.includes(memberKey(member));
  const missing = gap.missing.filter((member) => !has(member));
  return { missing, stale: gap.missing.length > 0 && missing.length === 0 ? [] : gap.stale.filter(has) };
}

function stateOf(other: SetClaim, now: SetClaim | undefined, gap: Gap): EndState {
  if (!now) return "gone";
  const { missing, stale } = gapIn(now, gap);
  // Having dropped the old names, it may call the new ones otherwise.
  if (stale.length === 0 && missing.length <= gap.stale.length) return "followed";
  return now.value.isOpen && !other.value.isOpen ? "gone" : now.site;
}
