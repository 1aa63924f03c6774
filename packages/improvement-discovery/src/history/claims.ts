import { mapCollector, parseFiles, type Snapshot } from "@x/codebase";
import type { RunControls } from "@x/core";
import { setCollector, unitCollector } from "@x/knowledge";
import type { Place } from "./edits.js";

/** A set of values or of fields, as one place spells it out. */
export interface List extends Place {
  kind: "set" | "fields";
  /** How it is written: an enum, the cases of a switch, a schema. */
  form: string;
  members: string[];
  /** One for each member, equal for `IN_REVIEW` and `inReview`. */
  keys: number[];
  isDefinition: boolean;
  /** The compiler sees to it that no member is missing. */
  isChecked?: boolean;
}

/** A function or another top-level statement, with one key for each telling piece of its code. */
export interface Passage extends Place {
  keys: number[];
  pieces: { key: number; line: number }[];
}

/** What the costliest files state. */
export interface Claims {
  lists: List[];
  passages: Passage[];
}

const passagesCollector = mapCollector(unitCollector, (units) =>
  units.map(({ site, keys, value: fragments }): Omit<Passage, "file"> => {
    const telling = new Set(keys);
    const pieces = fragments.filter(({ shape }) => telling.has(shape)).map(({ shape, line }) => ({ key: shape, line }));
    return { ...site, keys, pieces };
  }),
);

const listsCollector = mapCollector(setCollector, (sets) =>
  sets.map(({ site, kind, role, keys, value: { form, members, isChecked } }): Omit<List, "file"> => {
    return { ...site, kind: kind as List["kind"], form, members, keys, isDefinition: role === "defines", isChecked };
  }),
);

export async function readClaims(
  snapshot: Snapshot,
  files: readonly string[],
  { signal }: RunControls,
): Promise<Claims> {
  const found: Claims = { lists: [], passages: [] };
  const collectors = [passagesCollector, listsCollector];
  await parseFiles(
    snapshot,
    files,
    () => collectors,
    { signal },
    (file, { facts }) => {
      if (!facts) return;
      for (const passage of facts[passagesCollector.id] as Passage[]) found.passages.push({ ...passage, file });
      for (const list of facts[listsCollector.id] as List[]) found.lists.push({ ...list, file });
    },
  );
  return found;
}
