import { folderOf, isCodeFile, nameOf, pathsBelow } from "@x/codebase";
import { groupBy, oncePer, sumOf } from "@x/core";
import { claimsOf, type KnownFile } from "../../claim.js";
import { pairClaims } from "../../support/pairing.js";
import type { FileChanges } from "../kind.js";
import { memberKey, type SetClaim, type SetValue, setClaim } from "./set.js";

/** A set that gained or lost members. */
export interface SetEdit {
  file: KnownFile;
  /** The path that it had. */
  path: string;
  was: SetClaim;
  now: SetClaim;
  added: string[];
  dropped: string[];
}

export const setsOf = (file: KnownFile | undefined): SetClaim[] => claimsOf<SetValue>(file, "set", "fields");

export function pairSets(before: KnownFile, after: KnownFile): ReturnType<typeof pairClaims<SetValue>> {
  const contentOf = ({ keys }: SetClaim): string => String(sumOf(keys, Number));
  // One more field can tip an object from one form into another.
  const sortOf = ({ value: { form } }: SetClaim): string =>
    /^(table|payload|copy|pick)$/.test(form) ? "object" : form;
  return pairClaims(setsOf(before), setsOf(after), contentOf, sortOf);
}

export const findSetEdits = oncePer((change: FileChanges): SetEdit[] => {
  const inFiles = change.files.flatMap(({ before, after }) =>
    before && after ? pairSets(before, after).edited.flatMap(([was, now]) => editOf(after, before.path, was, now)) : [],
  );
  return [...inFiles, ...folderEdits(change)];
});

function editOf(file: KnownFile, path: string, was: SetClaim, now: SetClaim): SetEdit[] {
  const only = (ours: SetClaim, theirs: SetClaim): string[] =>
    ours.value.members.filter((member) => !theirs.keys.includes(memberKey(member)));
  const added = only(now, was);
  // What a set now takes from elsewhere, it has not lost.
  const dropped = now.value.isOpen && !was.value.isOpen ? [] : only(was, now);
  const kept = was.keys.length - dropped.length;
  return added.length + dropped.length > 0 && kept >= dropped.length ? [{ file, path, was, now, added, dropped }] : [];
}

const stemOf = (name: string): string => name.replace(/\..*/, "");

/** A new file or folder is a new member of the folder around it. */
function folderEdits({ files, pathsBefore, pathsAfter }: FileChanges): SetEdit[] {
  const homeOf = ({ path }: KnownFile): string => {
    let folder = folderOf(path);
    while (folder !== "." && pathsBelow(pathsBefore, folder).length === 0) folder = folderOf(folder);
    return folder;
  };
  const arrivals = files.flatMap(({ before, after }) => (!before && after && isCodeFile(after.path) ? after : []));
  return [...groupBy(arrivals, homeOf)].flatMap(([folder, [file]]) => {
    if (folder === "." || !file) return [];
    const claimIn = (paths: readonly string[]): SetClaim[] => {
      const stems = pathsBelow(paths, folder).map((path) => stemOf(path.slice(folder.length + 1).replace(/\/.*/, "")));
      const members = [...new Set(stems)].filter((stem) => stem && stem !== "index");
      return setClaim({ line: 1, symbol: `${nameOf(folder)}/` }, { form: "folder", members });
    };
    const [[was], [now]] = [claimIn(pathsBefore), claimIn(pathsAfter)];
    return was && now ? editOf(file, folder, was, now) : [];
  });
}
