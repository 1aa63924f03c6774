import { placeOf } from "../places.js";
import { LEFT_BEHIND_RULE, MEND, type OneSidedEdit } from "../rules/left-behind.js";
import type { Alert } from "./alert.js";

/** On the edited line, since a pull request shows no other. With `isGate`, the sure ones are errors. */
export function leftBehindAlerts(edits: readonly OneSidedEdit[], isGate: boolean): Alert[] {
  const seen = new Map<string, number>();
  return edits.map((edit) => {
    const { edited, untouched, kind, confidence } = edit;
    // Without lines, so that the alert stays the same while the code moves.
    const name = [LEFT_BEHIND_RULE.id, edited.file, untouched.file, untouched.symbol ?? edit.subject].join(":");
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return {
      id: count > 1 ? `${name}:${count}` : name,
      rule: LEFT_BEHIND_RULE,
      level: confidence === "low" ? "note" : isGate && confidence === "high" ? "error" : "warning",
      sentences: [edit.difference, `Next: ${MEND}`],
      place: edited,
      related: [{ ...untouched, label: untouched.symbol || placeOf(untouched) }],
      properties: { kind, confidence },
    };
  });
}
