import { code, memoize, oncePer } from "@x/core";
import type { Revision } from "../../change/revision.js";
import { asSource } from "../../formats/catalogue/layout.js";
import { entriesIn } from "../../formats/catalogue/read.js";
import { describeLossOf } from "../describe-loss.js";
import { proofOf } from "../prove.js";
import type { Named } from "../reference.js";
import { messageCollector } from "./collect.js";
import { messagesFor } from "./lookup.js";
import { allUsers, type Use, usersOfKey, usesIn } from "./uses.js";

const firstWordOf = ({ key }: Use): string => key.replace(/[.:].*/, "");

/** Where nearly all of a file's strings that look like keys are keys, the words that those start with. */
const tablesIn = oncePer((revision: Revision) =>
  memoize((file: string): string[] => {
    const mentions = usesIn(file, revision).filter(({ isMention }) => isMention);
    const keys = mentions.filter((use) => messagesFor(file, revision).find(use).length > 0);
    return keys.length >= 0.8 * mentions.length ? keys.map(firstWordOf) : [];
  }),
);

/** A key must be in the source catalogue. A translation that lacks it falls back to that. */
export const messageKeys = proofOf<Use, Named>({
  kind: "message",
  certainty: { lost: "high", missing: "high" },
  collectors: [messageCollector],
  usesIn,
  allUsers,
  definitionsIn: (file, revision) =>
    (asSource(file, revision) ? entriesIn(file, revision) : []).flatMap(({ key, line, text, isOpen }) =>
      key && (text !== undefined || isOpen) ? { file, line, name: key } : [],
    ),
  usersOf: ({ name }, revision) => usersOfKey(name, revision),
  resolve(use, revision) {
    const messages = messagesFor(use.file, revision);
    const [definition] = messages.find(use);
    if (definition) return { status: "defined", definition };
    const home = messages.homeOf(use);
    if (!home) return { status: "unknown" };
    // Where a default or the key itself reads well, teams rightly leave a new key to the next extraction.
    const mustExist = use.isMention ? tablesIn(revision)(use.file).includes(firstWordOf(use)) : !use.isDoubtful;
    return { status: "missing", from: mustExist ? home : undefined };
  },
  describeLoss: describeLossOf("message", "asks for"),
  describeMissing: ({ subject }, place) => `The message ${code(subject)} is asked for, but ${place} has no text for it`,
});
