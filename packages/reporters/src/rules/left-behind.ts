import type { CouplingResult } from "@x/assess-coupling";
import type { Rule } from "./rule.js";

export type OneSidedEdit = NonNullable<CouplingResult["change"]>["oneSidedEdits"][number];

const description = "A change edits one of several places that state the same thing, and leaves another as it was.";

export const MEND = "Make the matching edit, or put `// poise-accept left-behind: REASON` above the place left behind.";

export const LEFT_BEHIND_RULE: Rule = {
  id: "left-behind",
  title: "Left behind",
  description,
  help: `${description}\n\n${MEND}`,
};
