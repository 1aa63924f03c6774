// One warning, as a review and a replay both show it.
import type { OneSidedEdit } from "../rules/left-behind.js";
import type { Revision } from "./code/edit.js";
import { CONTEXT_LINES, excerptAt } from "./code/excerpt.js";
import { type End, listing } from "./code/listing.js";
import { driftMarks, subjectMarks } from "./code/marks.js";
import type { Markup } from "./markup.js";
import { badge, type Tone } from "./parts.js";

export function toneOfConfidence(confidence: OneSidedEdit["confidence"]): Tone {
  return confidence === "high" ? "warn" : confidence === "medium" ? "mild" : "plain";
}

export function confidenceBadge({ confidence }: OneSidedEdit): Markup | undefined {
  return confidence && badge(`${confidence} confidence`, toneOfConfidence(confidence));
}

/** The edit beside the place that it left behind. */
export function bothEnds(warning: OneSidedEdit, { linesOf, linesBefore, editOf }: Revision): Markup {
  const { edited, untouched } = warning;
  const before = !linesOf(edited.file) && linesBefore ? excerptAt(edited, linesBefore) : undefined;
  const [changed, left] = [
    before ?? excerptAt(edited, linesOf, CONTEXT_LINES),
    excerptAt(untouched, linesOf, CONTEXT_LINES),
  ];
  // The sentence also quotes the names of the two places, and those are no difference.
  const difference = [edited.symbol, untouched.symbol].reduce<string>(
    (sentence, name) => sentence.replaceAll(`\`${name}\``, ""),
    warning.difference,
  );
  const [ours = [], theirs = []] = changed && left ? driftMarks(changed, left, difference) : [];
  const ends: End[] = [
    {
      place: edited,
      label: badge(before ? "Deleted" : "Changed", "good"),
      excerpt: changed,
      marks: [...subjectMarks(changed, edited.symbol), ...ours],
      edit: editOf(edited.file),
    },
    {
      place: untouched,
      label: badge("Left behind", "warn"),
      excerpt: left,
      marks: [...subjectMarks(left, untouched.symbol), ...theirs],
      edit: editOf(untouched.file),
    },
  ];
  return listing(ends);
}
