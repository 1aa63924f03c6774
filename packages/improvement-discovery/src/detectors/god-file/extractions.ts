import { folderOf, joinPath } from "@x/codebase";
import { groupBy } from "@x/core";
import type { Project } from "../../project/project.js";
import { maxBy, sumOf, unique } from "../../support/collections.js";
import { moduleNameOf, topicWords, wordsOf } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import type { Extraction } from "../detector.js";
import type { Cluster, Unit } from "./clusters.js";

const CAPITAL = /^\p{Lu}/u;

/** Names each cluster, and puts those that others import first. */
export function planExtractions({ codebase }: Project, file: string, clusters: readonly Cluster[]): Extraction[] {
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

  const exported = new Set(codebase.moduleOf(file)?.exports.map(({ local }) => local));
  const destinations = new Map<Cluster | undefined, string>();
  const extension = file.slice(file.lastIndexOf("."));
  return [...ordered].map((cluster) => {
    const name = nameFor(cluster, file);
    const choices = [name, `${moduleNameOf(file)}-${name}`, `${name}-${destinations.size + 1}`].map((stem) =>
      joinPath(folderOf(file), stem + extension),
    );
    const destination =
      choices.find((path) => !codebase.snapshot.has(path) && ![...destinations.values()].includes(path)) ??
      `${file}.part${extension}`;
    const symbols = cluster.units.map((unit) => unit.name);
    const moved = cluster.needs.filter((need) => destinations.has(homes.get(need)));
    const shared = cluster.needs.filter((need) => !moved.includes(need));
    const needs = unique(moved.flatMap((need) => destinations.get(homes.get(need)) ?? []));
    const imported = symbols.filter((symbol) => exported.has(symbol));
    destinations.set(cluster, destination);
    const action = [
      `Move ${codeList(symbols, 30)} (${cluster.lines} lines) from ${code(file)} to ${code(destination)}.`,
      moved.length > 0 && `Import ${codeList(moved)} from ${codeList(needs)}.`,
      shared.length > 0 &&
        `Both sides use ${codeList(shared)}: move ${shared.length === 1 ? "it" : "them"} along or to a shared module, so that no import points back.`,
      imported.length > 0 && `Update the importers of ${codeList(imported)}.`,
    ];
    return { destination, symbols, lines: cluster.lines, needs, action: action.filter(Boolean).join(" ") };
  });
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
  const words = wordsOf(largest.name);
  const startsWithVerb =
    words.length > 2 && words[0] !== "use" && /^\p{Ll}/u.test(largest.name) && topicWords(words[0] ?? "").length === 0;
  return words.slice(startsWithVerb ? 1 : 0).join("-") || "part";
}
