// Looks a key up as the libraries do.

import type { Package } from "@x/codebase";
import { groupBy, memoize, once, oncePer } from "@x/core";
import type { Revision } from "../../change/revision.js";
import { type Entry, joinKey } from "../../formats/catalogue/entry.js";
import { cataloguesIn, namespaceOf, sourcesAt, valuesOf } from "../../formats/catalogue/layout.js";
import { entriesIn } from "../../formats/catalogue/read.js";
import type { Call } from "./call.js";

/** `key` is its whole path, and `name` the part within its own file. */
export type Message = Entry & { file: string; name: string };

/** The source catalogues that the code of a package can read. */
export interface Messages {
  /** All that a call may show. */
  find(call: Call): Message[];
  /** Where a key would go. Nothing where a part of the catalogues that may hold it cannot be read. */
  homeOf(call: Call): Message | undefined;
  /** The keys are the source texts themselves. */
  areTexts: boolean;
  /** An option of the library is set. */
  sets(option: string): boolean;
}

/** Below a key, these hold its message: the general plural form, or the text of an extracted message. */
const TEXT_BELOW = [".other", "#other", ".defaultMessage", ".message", ".string"];
const GENERAL_PLURAL = ["_other", "_plural", "_many", "_ordinal_other", "_0"];

/** The roots of the catalogues in a package, in the packages that it depends on, and at the top of the repo, or else all. */
const rootsFor = oncePer((revision: Revision) =>
  memoize((pkg: Package | undefined): string[] => {
    const { packageOf, roleOf } = revision.codebase;
    const all = [...cataloguesIn(revision).keys()].filter((root) => !/^(test|example)$/.test(roleOf(`${root}en`)));
    const isShared = (home: Package | undefined): boolean =>
      !home || home.path === "." || (pkg !== undefined && String(home.name) in pkg.dependencies);
    const own = all.filter((root) => packageOf(root) === pkg);
    const near = [...new Set([...own, ...all.filter((root) => isShared(packageOf(root)))])];
    return near.length > 0 ? near : all;
  }),
);

const byRoots = oncePer((revision: Revision) => memoize((roots: string) => openMessages(roots.split("\n"), revision)));

export function messagesFor(file: string, revision: Revision): Messages {
  return byRoots(revision)(rootsFor(revision)(revision.codebase.packageOf(file)).join("\n"));
}

/** With those that it imports. */
function messagesIn(file: string, revision: Revision, above: readonly string[] = []): Message[] {
  return entriesIn(file, revision).flatMap((entry) => {
    const found = entry.from ? revision.codebase.resolve(file, entry.from) : undefined;
    const path = found?.kind === "file" ? found.file : found?.kind === "asset" ? found.path : undefined;
    const own = { ...entry, file, name: entry.key };
    if (!path || above.includes(path)) return own;
    const inner = messagesIn(path, revision, [...above, file]);
    return [{ ...own, isOpen: false }, ...inner.map((each) => ({ ...each, key: joinKey(entry.key, each.key) }))];
  });
}

function openMessages(roots: readonly string[], revision: Revision): Messages {
  const sources = roots.flatMap((root) => sourcesAt(root, revision));
  revision.preload(sources.map(({ file }) => file));
  const plain = sources.map((source) => messagesIn(source.file, revision));
  const inNamespace = sources.flatMap((source, index) =>
    (plain[index] ?? []).map((each) => ({ ...each, key: joinKey(namespaceOf(source), each.key) })),
  );
  const all = [...plain.flat(), ...inNamespace];
  const byKey = groupBy(all, ({ key }) => key);
  const byLastWord = once(() => groupBy(all, ({ key }) => /[^._]*$/.exec(key)?.[0]));
  const withContext = once(() => groupBy(all, ({ key }) => key.replace(/_[^._]+(_other)?$/, "")));
  const values = (option: string): string[] => roots.flatMap((root) => valuesOf(option, root, revision));
  const sets = memoize((option: string) => values(option).some((value) => value !== "false"));
  /** What a file may wrap all its messages in. */
  const languages = new Set(sources.map(({ language }) => language));
  const wrappers = ["", "translation", ...languages, ...new Set(["defaultNS", "fallbackNS"].flatMap(values))];
  /** Such a catalogue does not tell which namespace it is loaded as. */
  const isOneFile = sources.some(({ rest }) => /^(\/index)?\./.test(rest));

  /** The whole paths that a call may mean, the likeliest first. */
  const pathsOf = ({ key, prefix, namespaces = [] }: Call): string[] => {
    const [, named, rest = key] = /^([\w/-]+):(\S+)$/.exec(key) ?? [];
    const spaces = (named ? [named] : namespaces).map((each) => each.replaceAll("/", "."));
    const inSpaces = spaces.map((each) => joinKey(each, prefix, rest.replaceAll(":", ".")));
    const anywhere = (tail: string): string[] => wrappers.map((each) => joinKey(each, prefix, tail));
    // The default namespace may be the whole file, and still have a group of its own name.
    const mayBeWholeFile = isOneFile && spaces.every((each) => !byKey.has(each) || wrappers.includes(each));
    const fallsBack = sets("fallbackNS") || mayBeWholeFile;
    // A colon may also be part of the key.
    return [
      ...inSpaces,
      ...(named || spaces.length === 0 ? anywhere(key) : []),
      ...(fallsBack && spaces[0] ? anywhere(rest) : []),
    ];
  };
  const formsOf = (path: string, { values }: Call, get: (path: string) => Message[]): Message[] => {
    const passes = (name: string): boolean => values?.includes(name) ?? true;
    const isText = (each: Message): boolean => each.text !== undefined || each.isOpen === true;
    const takesGroups = passes("returnObjects") || passes("joinArrays") || sets("returnObjects") || sets("joinArrays");
    const choices = [
      passes("count") ? GENERAL_PLURAL.flatMap((suffix) => get(path + suffix)) : [],
      get(path).filter((each) => isText(each) || takesGroups),
      TEXT_BELOW.flatMap((suffix) => get(path + suffix)),
      passes("context") ? (withContext().get(path) ?? []) : [],
    ];
    return choices.find((found) => found.length > 0) ?? [];
  };
  const endingIn = (tail: string): Message[] =>
    byLastWord()
      .get(/[^._]*$/.exec(tail)?.[0])
      ?.filter(({ key }) => key.endsWith(`.${tail}`)) ?? [];

  const texts = plain.flat().filter(({ text }) => text !== undefined);
  return {
    find(call) {
      const exact = pathsOf(call).flatMap((path) => formsOf(path, call, (each) => byKey.get(each) ?? []));
      return exact.length > 0 || !call.isLoose ? exact : formsOf(call.key, call, endingIn);
    },
    homeOf(call) {
      const groupsAround = (path: string): Message[] =>
        path
          .split(".")
          .flatMap((_, index, parts) => byKey.get(parts.slice(0, parts.length - 1 - index).join(".")) ?? []);
      const groups = pathsOf(call).flatMap(groupsAround);
      // Of two with one path, the catalogue that is named after the namespace comes before a group in another.
      groups.sort((a, b) => b.key.length - a.key.length || a.name.length - b.name.length);
      return groups.some(({ isOpen }) => isOpen) ? undefined : groups[0];
    },
    areTexts: 2 * texts.filter(({ key, text }) => key === text).length > texts.length,
    sets,
  };
}
