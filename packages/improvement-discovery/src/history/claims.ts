import type { Snapshot } from "@x/codebase";
import type { RunControls } from "@x/core";
import { type Fragment, openLibrary } from "@x/knowledge";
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

/** What the costliest files state, as the index of knowledge reads it. */
export interface Claims {
  lists: List[];
  passages: Passage[];
}

export async function readClaims(
  snapshot: Snapshot,
  files: readonly string[],
  { signal }: RunControls,
): Promise<Claims> {
  const found: Claims = { lists: [], passages: [] };
  if (files.length === 0) return found;
  const library = await openLibrary(undefined, { signal });
  try {
    for (const [file, { claims }] of await library.read(snapshot, files)) {
      for (const { kind, role, keys, site, value } of claims) {
        if (kind === "logic") {
          const telling = new Set(keys);
          const pieces = (value as Fragment[]).flatMap(({ shape: key, line }) =>
            telling.has(key) ? { key, line } : [],
          );
          found.passages.push({ file, ...site, keys, pieces });
        }
        if (kind !== "set" && kind !== "fields") continue;
        const { form, members, isChecked } = value as Pick<List, "form" | "members" | "isChecked">;
        found.lists.push({ file, ...site, kind, form, members, keys, isDefinition: role === "defines", isChecked });
      }
    }
    return found;
  } finally {
    await library.close();
  }
}
