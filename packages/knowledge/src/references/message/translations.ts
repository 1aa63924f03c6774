import { code, codeList } from "@x/core";
import type { Finding } from "../../change/finding.js";
import type { Revision } from "../../change/revision.js";
import { type Catalogue, cataloguesIn } from "../../formats/catalogue/layout.js";
import { entriesIn, placeholdersIn } from "../../formats/catalogue/read.js";
import { type Message, messagesFor } from "./lookup.js";
import { stemOf, type Use } from "./uses.js";

/** A source message whose placeholders a change edits. */
export interface Edit {
  source: Catalogue;
  line: number;
  key: string;
  dropped: string[];
  added: string[];
}

/** The translations that keep a placeholder which the source message gave up, and which a call no longer fills. */
export function outdatedTranslations(edit: Edit, uses: readonly Use[], after: Revision): Finding[] {
  const { source, key, added } = edit;
  if (edit.dropped.length === 0) return [];
  const isEdited = ({ file, name }: Message): boolean => file === source.file && stemOf(name) === stemOf(key);
  const calls = uses.filter((use) => messagesFor(use.file, after).find(use).some(isEdited));
  const isUnfilled = (name: string): boolean => calls.some(({ values }) => values && !values.includes(name));
  // Where no call tells, only a new name shows that the old one is no longer passed.
  const isRename = added.length > 0 && calls.every(({ values }) => !values);
  const names = edit.dropped.filter((name) => isRename || isUnfilled(name));
  if (names.length === 0) return [];

  const translations = cataloguesIn(after).get(source.root) ?? [];
  return translations.flatMap(({ file, rest, language }): Finding | [] => {
    // A file may wrap its messages in the name of its language.
    const stems = [key, key.replace(`${source.language}.`, `${language}.`)].map(stemOf);
    const keptIn = (side: Revision): { line: number; name: string }[] =>
      entriesIn(file, side)
        .filter((entry) => entry.text?.includes("{") && stems.includes(stemOf(entry.key)))
        .flatMap(({ line, text }) => placeholdersIn(text, file, side).map((name) => ({ line, name })))
        .filter(({ name }) => names.includes(name));
    const [kept] = rest === source.rest && file !== source.file ? keptIn(after) : [];
    if (!kept) return [];
    const what = added.length > 0 ? `now shows ${codeList(added)} in place of` : "no longer shows";
    return {
      kind: "message",
      basis: "proof",
      certainty: isUnfilled(kept.name) ? "high" : calls.length > 0 ? "medium" : "lead",
      subject: stemOf(key),
      edited: { file: source.file, line: edit.line },
      untouched: { file, line: kept.line },
      difference: (place) => `The message ${code(key)} ${what} ${code(kept.name)}, which ${place} still has`,
      stateIn: (later) => (later.isTextFile(file) && keptIn(later).length > 0 ? "lags" : "followed"),
    };
  });
}
