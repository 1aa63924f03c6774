import { isCodeFile, WHOLE_MODULE } from "@x/codebase";
import { memoize, oncePer, sumOf } from "@x/core";
import { isLive, liveFilesWith } from "../../change/live.js";
import type { Revision } from "../../change/revision.js";
import { wordsAsSpelled } from "../../support/words.js";
import { channelCollector, type End } from "./collect.js";
import { endsOutsideCode } from "./outside-code.js";
import { namedCallCollector } from "./wrappers.js";

export type PlacedEnd = End & { file: string };

/** The ends of a live file. One that is given by a constant has the constant's value, or else the name `*`. */
export const endsOf: (revision: Revision) => (file: string) => PlacedEnd[] = oncePer((revision: Revision) =>
  memoize((file: string) => {
    if (!revision.isTextFile(file) || !isLive(file, revision)) return [];
    const ends = isCodeFile(file)
      ? [...revision.factsOf(channelCollector, file), ...wrappedEnds(file, revision)]
      : endsOutsideCode(file, revision);
    return ends.map((end) => ({
      ...end,
      file,
      // A socket is a queue to whoever measures coupling, but what it hears may be emitted by anything.
      channel: end.channel === "queue" ? "event" : end.channel,
      name: end.isConstant ? (constantOf(end, file, revision) ?? "*") : end.name,
    }));
  }),
);

function wrappedEnds(file: string, revision: Revision): End[] {
  const wrappedBy = memoize((callee: string): End[] => {
    const origin = revision.codebase.graph.originOf(file, callee);
    const home = origin?.kind === "symbol" ? origin.symbol : { file, name: callee };
    return revision.factsOf(channelCollector, home.file).filter(({ wrapper }) => wrapper === home.name);
  });
  return revision
    .factsOf(namedCallCollector, file)
    .flatMap(({ callee, name, line }) =>
      wrappedBy(callee).map(({ channel, role }) => ({ channel, role, name, line, via: callee })),
    );
}

export function endsAmong(files: readonly string[], revision: Revision): PlacedEnd[] {
  if (files.length > 1) revision.preloadFacts(files);
  return files.flatMap(endsOf(revision));
}

function constantOf({ name, line }: End, file: string, revision: Revision): string | undefined {
  const constants = (path: string, wanted: string): End[] =>
    revision.factsOf(channelCollector, path).filter(({ symbol }) => symbol === wanted);
  const own = constants(file, name);
  if (own[0]) return (own.findLast((each) => each.line <= line) ?? own[0]).name;
  const [head = "", ...members] = name.split(".");
  const origin = revision.codebase.graph.originOf(file, head);
  if (origin?.kind !== "symbol") return undefined;
  const path = [origin.symbol.name, ...members].filter((part) => part !== WHOLE_MODULE);
  return constants(origin.symbol.file, path.join("."))[0]?.name;
}

/** A query's key is known by its first string. */
const headOf = (name: string): string => name.split(", ")[0] ?? "";

/** How often a text holds the name as a whole string, or each of the strings of a key. */
export function timesSpelled(text: string | undefined, name: string): number {
  const times = (part: string): number => sumOf(`"'\``, (quote) => (text ?? "").split(quote + part + quote).length - 1);
  return Math.min(...name.split(", ").map(times));
}

/** The live files that hold the words of a name, and these further words. */
export function filesAbout(name: string, revision: Revision, ...more: (readonly string[])[]): string[] {
  const words = wordsAsSpelled(headOf(name));
  const files = words.length + more.length > 0 ? liveFilesWith(revision, ...words, ...more) : [];
  revision.preload(files);
  return files;
}

/** The files that spell a name out, in whole or in its last part, and those that name a constant with that value. */
export const filesNaming: (revision: Revision) => (name: string) => string[] = oncePer((revision: Revision) =>
  memoize((name: string) => {
    const last = headOf(name).split(".").at(-1);
    const spelling = filesAbout(name, revision).filter((file) => {
      const text = revision.textOf(file) ?? "";
      const isUnquoted = file.endsWith(".rs") || /getConfiguration|ookies\??\./.test(text);
      return timesSpelled(text, headOf(name)) > 0 || (isUnquoted && text.includes(last ?? ""));
    });
    const constants = endsAmong(spelling, revision).filter((end) => end.symbol && headOf(end.name) === headOf(name));
    const isShared = ({ file, symbol = "" }: PlacedEnd): boolean =>
      revision.codebase.symbolOf(file, symbol.split(".")[0] ?? "") !== undefined;
    const referring = constants.filter(isShared).flatMap(({ symbol = "" }) => filesAbout(symbol, revision));
    return [...new Set([...spelling, ...referring])];
  }),
);

/** A key stands for all that start with it, and so does a section of the settings. `*` stands for any text. */
export function fits(end: End, name: string): boolean {
  const separator = end.channel === "setting" ? "." : ", ";
  if (end.name.includes("*"))
    return name.startsWith(end.name.replace(/\*.*/, "")) && name.endsWith(end.name.replace(/.*\*/, ""));
  return end.name === name || end.name.startsWith(name + separator) || name.startsWith(end.name + separator);
}

export const isKnown = ({ name }: End): boolean => !name.includes("*");

/** A helper of the repo's own, or code in another language, may then be an end. */
export function isSpelledElsewhere({ name }: End, revision: Revision): boolean {
  const isExplained = (file: string): boolean => endsOf(revision)(file).some((end) => isKnown(end) && fits(end, name));
  return filesNaming(revision)(name).some(
    (file) => timesSpelled(revision.textOf(file), name) > 0 && !isExplained(file),
  );
}
