// Two sets that were equal need not stay so. These are the cases in which they plainly must.
import { nameOf, splitName } from "@x/codebase";
import type { Certainty } from "../../change/finding.js";
import type { Sides } from "../../change/sides.js";
import { overlapOf, topicOf } from "../../support/compare.js";
import { timesIn } from "../../support/text.js";
import type { Statement } from "../kind.js";
import { type Gap, isDeclaration, type MemberSet, sortOfSet } from "./set.js";

type End = Statement<MemberSet>;

/** With names that have nothing in common, two declarations of fewer members are equal by chance, and any two sets of few. */
const [MANY, FEW] = [5, 3];
/** In a name: data that is only for show, or a version that is kept as it was. */
const NOT_LIVE = /^(preview|sample|mock|demo|example|fixture|dummy|fake|legacy|deprecated|v\d+)s?$/;

/** `others` are all the sets that lag, `mirror` among them. */
export function certaintyOf(edited: End, mirror: End, others: readonly End[], gap: Gap, sides: Sides): Certainty {
  const [ours, theirs] = [edited.value, mirror.value];
  if (isSetAside(edited, mirror) || isHandledNearby(edited, mirror, gap, sides)) return "lead";
  const areValues = [ours, theirs].every((end) => sortOfSet(end) === "set");
  const { shared, onlyA, onlyB } = overlapOf(topicOf(ours.symbol ?? ""), topicOf(theirs.symbol ?? ""));
  // Such as `slackEvents` and `discordEvents`. Two menus may well be one, for two sizes of screen.
  const areSiblings = shared.length > 0 && onlyA.length > 0 && onlyB.length > 0 && ours.form !== "column";
  const declarations = others.filter(({ value }) => isDeclaration(value));
  // A list that loses most of its members is a new list.
  const isRewritten = 2 * (gap.missing.length + gap.stale.length) > theirs.members.length && gap.stale.length > 1;
  if (isRewritten && !isDeclaration(ours)) return "lead";
  if (areValues && isDeclaration(ours)) {
    if (!isDeclaration(theirs)) {
      // Whoever writes `Status.Paid` saw the enum and picked from it. A table, or a switch with no default, means all.
      const namesMembers = ours.form === "enum" && /^[A-Z]/.test(theirs.owner ?? "");
      const meansAll = theirs.owner === ours.symbol && /^(table|cases)$/.test(theirs.form) && !theirs.isOpen;
      return (namesMembers && !meansAll) || declarations.some(({ file }) => file === mirror.file) ? "lead" : "high";
    }
    // Each button and badge has its own `size` of three, and each build and payment its own `Status`.
    const areOfOneSort = String(shared) === topicOf(ours.symbol ?? "").at(-1);
    return theirs.members.length < MANY && (shared.length === 0 || (areSiblings && areOfOneSort)) ? "lead" : "high";
  }

  const isByChance = shared.length === 0 && theirs.members.length <= FEW;
  if (areSiblings || isByChance || (gap.missing.length === 0 && !isDeclaration(ours))) return "lead";
  if (areValues) {
    // Code that picks from a declared set may pick more, and those that restate the set go by its declaration.
    const isPick = ours.form === "cases" || ours.owner !== undefined;
    const followsAnother = !isDeclaration(theirs) && declarations.length > 0;
    // Never `high`: two lists can be equal because a framework asks the same of both.
    return isPick || followsAnother ? "lead" : "medium";
  }

  // A list of an object's keys has no other job than to follow it.
  if ([ours, theirs].some(({ form, owner }) => form === "list" && !owner)) return "medium";
  // Types with the same fields mostly part on purpose, as one adds or hides a field. They do not part by a rename.
  const isRenamed = gap.stale.length === 1 && gap.missing.length === 1 && isDeclaration(theirs);
  return isRenamed && (shared.length > 0 || theirs.members.length >= MANY) ? "medium" : "lead";
}

function isSetAside(...ends: End[]): boolean {
  const [ours = [], theirs = []] = ends.map(({ file, value }) =>
    splitName(`${nameOf(file)} ${value.symbol}`.replace(/V(?=\d)/g, " v")).filter((word) => NOT_LIVE.test(word)),
  );
  return String(ours) !== String(theirs);
}

/** The change brings the new members into the other file in some other way. */
function isHandledNearby(edited: End, { file }: End, { missing }: Gap, { before, after, changeOf }: Sides): boolean {
  const earlier = file === edited.file ? undefined : changeOf(file)?.before;
  if (earlier === undefined || missing.length === 0) return false;
  return missing.every((member) => timesIn(after.textOf(file), member) > timesIn(before.textOf(earlier), member));
}
