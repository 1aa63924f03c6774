import { folderOf, joinPath, splitName } from "@x/codebase";
import { groupBy } from "@x/core";
import type { Project } from "../../project/project.js";
import { closure, maxBy, sumOf, unique } from "../../support/collections.js";
import { moduleNameOf, stemOf, topicWords } from "../../support/names.js";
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
    const members = [...closure(own, ({ uses }) => unmoved(uses))].sort((a, b) => a.line - b.line);
    const lines = sumOf(members, (unit) => unit.lines);
    const symbols = members.map(({ name }) => name);
    if (lines * 2 < cluster.lines || lines > 2 * cluster.lines || symbols.some(isMain)) return [];
    const destination = destinationFor(project, file, nameFor(cluster, file), new Set(destinations.values()));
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

function destinationFor(project: Project, file: string, name: string, taken: ReadonlySet<string>): string | undefined {
  const extension = file.slice(file.lastIndexOf("."));
  const isFree = (path: string): boolean =>
    !taken.has(path) && project.codebase.resolve(path, `./${stemOf(path)}`).kind !== "file";
  return [name, `${moduleNameOf(file)}-${name}`, `${name}-${taken.size + 1}`]
    .flatMap((stem) => {
      const folder = plainFolder(project, folderOf(file), stem + extension);
      return folder === undefined ? [] : joinPath(folder, stem + extension);
    })
    .find(isFree);
}

/** After the declaration that makes up most of it, or else after the pair of words that its names share. */
function nameFor({ units, lines }: Cluster, file: string): string {
  const largest = maxBy(units, (unit) => (unit.isLogic ? unit.lines : unit.lines / 3)) as Unit;
  if (CAPITAL.test(moduleNameOf(file)) && (CAPITAL.test(largest.name) || largest.name.startsWith("use")))
    return largest.name;
  const pairs = units.flatMap((unit) => {
    const words = topicWords(unit.name);
    return unique(words.slice(1).map((word, at) => `${words[at]}-${word}`)).map((pair) => ({
      pair,
      lines: unit.lines,
    }));
  });
  const shared = [...groupBy(pairs, ({ pair }) => pair)].filter(([, { length }]) => length >= 2);
  const [pair, holders = []] = maxBy(shared, ([, group]) => sumOf(group, (each) => each.lines)) ?? [];
  if (pair && largest.lines * 2 < lines && sumOf(holders, (each) => each.lines) > largest.lines) return pair;
  // A module is named after its subject, without the function's verb.
  const words = splitName(largest.name);
  const startsWithVerb =
    words.length > 2 && words[0] !== "use" && /^\p{Ll}/u.test(largest.name) && topicWords(words[0] ?? "").length === 0;
  return words.slice(startsWithVerb ? 1 : 0).join("-") || "part";
}
