import { folderOf, joinPath, nameOf, splitName } from "@x/codebase";
import { reachableFrom, sumOf } from "@x/core";
import { singular } from "@x/knowledge";
import type { Project } from "../../project/project.js";
import { unique } from "../../support/collections.js";
import { moduleNameOf, pascalCase, stemOf, topicsOf, topicWords } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import { tryMove } from "../../trial/move.js";
import { plainFolder } from "../../trial/place.js";
import type { Extraction } from "../detector.js";
import type { Cluster, Unit } from "./clusters.js";

const CAPITAL = /^\p{Lu}/u;

/**
 * Names each cluster, and puts those that others import first. What a cluster needs of the rest goes along, so that no
 * import points back. One that cannot leave safely is left out.
 */
export function planExtractions(
  project: Project,
  file: string,
  units: readonly Unit[],
  clusters: readonly Cluster[],
  isMain: (name: string) => boolean,
): Extraction[] {
  const homes = new Map(clusters.flatMap((cluster) => cluster.units.map(({ name }) => [name, cluster] as const)));
  const ordered = new Set<Cluster>();
  const visited = new Set<Cluster>();
  const place = (cluster: Cluster | undefined): void => {
    if (!cluster || visited.has(cluster)) return;
    visited.add(cluster);
    for (const name of cluster.needs) place(homes.get(name));
    ordered.add(cluster);
  };
  clusters.forEach(place);

  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const destinations = new Map<string, string>();
  return [...ordered].flatMap((cluster): Extraction[] => {
    const unmoved = (names: readonly string[]): Unit[] =>
      names.flatMap((name) => (destinations.has(name) ? [] : (byName.get(name) ?? [])));
    const own = unmoved(cluster.units.map(({ name }) => name));
    const members = [...reachableFrom(own, ({ uses }) => unmoved(uses))].sort((a, b) => a.line - b.line);
    const lines = sumOf(members, (unit) => unit.lines);
    const symbols = members.map(({ name }) => name);
    if (lines * 2 < cluster.lines || lines > 2 * cluster.lines || symbols.some(isMain)) return [];
    const staying = unmoved(units.map(({ name }) => name)).filter((unit) => !members.includes(unit));
    const isUsedBy = (users: readonly Unit[], { name }: Unit): boolean =>
      users.some((user) => user.name !== name && user.uses.includes(name));
    // A client, a key or a helper that both halves use belongs to neither.
    if (members.some((unit) => !unit.isType && isUsedBy(members, unit) && isUsedBy(staying, unit))) return [];
    const name = nameFor(
      members.filter((unit) => unit.isLogic && !isUsedBy(members, unit)),
      staying,
      file,
    );
    const destination = name && destinationFor(project, file, name, new Set(destinations.values()));
    const further = tryMove(project, file, symbols);
    if (!destination || !further) return [];
    const movedBefore = unique(members.flatMap(({ uses }) => uses)).filter((name) => destinations.has(name));
    const needs = unique(movedBefore.flatMap((name) => destinations.get(name) ?? []));
    for (const symbol of symbols) destinations.set(symbol, destination);
    const action = [
      `Move ${codeList(symbols, 30)} (${lines} lines) from ${code(file)} to ${code(destination)}.`,
      ...(needs.length > 0 ? [`There, import ${codeList(movedBefore)} from ${codeList(needs)}.`] : []),
      ...further,
    ];
    return [{ destination, symbols, lines, needs, action: action.join(" ") }];
  });
}

export function destinationFor(
  project: Project,
  file: string,
  words: readonly string[],
  taken: ReadonlySet<string>,
): string | undefined {
  // What is named like the file or its folder is their main job.
  const own = splitName(`${nameOf(folderOf(file))} ${stemOf(file)}`).map(singular);
  if (words.every((word) => own.includes(singular(word.toLowerCase())))) return undefined;
  const name = `${spelledLike(moduleNameOf(file), words)}${file.slice(file.lastIndexOf("."))}`;
  const folder = plainFolder(project, folderOf(file), name);
  const path = folder === undefined ? undefined : joinPath(folder, name);
  // Where the name is in use, the subject has a home already, and only a person can tell whether this belongs there.
  return path && !taken.has(path) && project.codebase.resolve(path, `./${stemOf(path)}`).kind !== "file"
    ? path
    : undefined;
}

function spelledLike(model: string, words: readonly string[]): string {
  if (model.includes("_")) return words.join("_");
  if (!/\p{Lu}/u.test(model)) return words.map((word) => word.toLowerCase()).join("-");
  return words[0] + pascalCase(words.slice(1));
}

/**
 * The words of a name for a module, from the functions that others call in it: the name of the only one, or else the
 * subject that they all have and that the rest of the file mostly lacks. Without one, they are no module.
 */
export function nameFor(entries: readonly Unit[], staying: readonly Unit[], file: string): string[] | undefined {
  const [first] = entries;
  if (!first) return undefined;
  if (entries.length === 1) {
    const words = splitName(first.name.replace(/Of$/, ""));
    // What follows a preposition says how it works, not what it is.
    const end = words.findIndex((word, at) => at > 2 && /^(with|by|for|from|if|in|async)$/.test(word));
    // A module is named after its subject, without a verb that says nothing.
    const hasPlainVerb =
      words.length > 2 &&
      words[0] !== "use" &&
      !/^(and|or)$/.test(words[1] ?? "") &&
      !CAPITAL.test(first.name) &&
      topicWords(words[0] ?? "").length === 0;
    const kept = words.slice(Number(hasPlainVerb), end < 0 ? undefined : end);
    return CAPITAL.test(first.name) ? kept.map((word) => pascalCase([word])) : kept;
  }
  const others = staying.filter(({ isLogic }) => isLogic);
  const shared = topicsOf(first.name).filter((word) => entries.every(({ name }) => topicsOf(name).includes(word)));
  const own = splitName(moduleNameOf(file)).map(singular);
  const isNew = (word: string): boolean =>
    !own.includes(word) && others.filter(({ name }) => topicsOf(name).includes(word)).length < entries.length / 2;
  if (!shared.some(isNew)) return undefined;
  // In a shared folder, "status" alone would not say whose.
  const [subject] = topicWords(moduleNameOf(file));
  const words = shared.length === 1 && subject && stemOf(file) !== "index" ? [subject, ...shared] : shared;
  return entries.every(({ name }) => CAPITAL.test(name)) ? words.map((word) => pascalCase([word])) : words;
}
