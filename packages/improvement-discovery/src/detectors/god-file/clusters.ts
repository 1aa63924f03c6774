import type { Declaration } from "@x/codebase";
import { groupBy, sumOf } from "@x/core";
import graphology from "graphology";
import louvainModule from "graphology-communities-louvain";
import { addTo, countEach, maxBy, spanOf, unique } from "../../support/collections.js";
import { topicWords } from "../../support/names.js";

/** A top-level name, with its overloads and merged declarations. */
export interface Unit {
  name: string;
  line: number;
  lines: number;
  isLogic: boolean;
  isType: boolean;
  uses: string[];
}

export interface Cluster {
  units: Unit[];
  lines: number;
  /** What it uses from the rest of the file. */
  needs: string[];
}

/** What is worth moving: in one cluster, and in all of them together. */
interface LeastLines {
  each: number;
  inAll: number;
}

// Both are CommonJS packages whose typings describe an ES module.
const Graph = graphology as unknown as typeof graphology.default;
const louvain = louvainModule as unknown as typeof louvainModule.default;

export function unitsOf(declarations: readonly Declaration[]): Unit[] {
  const byName = groupBy(declarations, ({ name }) => name);
  // The names of one destructuring pattern share their lines.
  const sharing = countEach(declarations.map(({ line, endLine }) => `${line}-${endLine}`));
  return [...byName].map(([name, parts]) => ({
    name,
    line: parts[0]?.line ?? 1,
    lines: Math.ceil(sumOf(parts, (part) => spanOf(part) / (sharing.get(`${part.line}-${part.endLine}`) ?? 1))),
    isLogic: parts.some(
      ({ kind, methods = 0 }) => kind === "function" || kind === "class" || (kind === "variable" && methods > 0),
    ),
    isType: parts.every(({ kind }) => kind === "type" || kind === "interface"),
    uses: unique(parts.flatMap(({ references }) => references.filter((other) => byName.has(other)))),
  }));
}

/** The groups of declarations that could leave the file, the largest first. What the file is mainly about stays. */
export function findClusters(units: readonly Unit[], least: LeastLines, isMain: (name: string) => boolean): Cluster[] {
  const largest = maxBy(units, ({ lines }) => lines);
  // A declaration that dominates the file refers to everything, and would hide the seams between the rest.
  const anchor = largest && largest.lines * 4 >= sumOf(units, ({ lines }) => lines) ? largest : undefined;
  const rest = units.filter((unit) => unit !== anchor);
  const free = anchor ? rest.filter(({ uses }) => !uses.includes(anchor.name)) : rest;
  if (linesIn(free) < least.inAll || !free.some(({ isLogic }) => isLogic)) return [];
  const byName = new Map(rest.map((unit) => [unit.name, unit]));
  const users = new Map<string, Unit[]>();
  for (const unit of units) for (const used of unit.uses) addTo(users, used, unit);

  const groups = communities(rest, users).sort((a, b) => linesIn(b) - linesIn(a));
  const home = groups.find((group) => group.some(({ name }) => isMain(name))) ?? (anchor ? [] : (groups[0] ?? []));
  const staying = new Set([...home, ...(anchor ? [anchor] : [])].map(({ name }) => name));
  const leaving = groups.filter(
    (group) => group !== home && linesIn(group) >= least.each && group.some(({ isLogic }) => isLogic),
  );
  const placed = new Set([...staying, ...leaving.flat().map(({ name }) => name)]);
  const clusters = leaving
    .map((group) => {
      const members = new Set(group);
      // Helpers that only this group uses go with it.
      for (const member of members) {
        for (const unit of member.uses.flatMap((name) => byName.get(name) ?? [])) {
          if (!placed.has(unit.name) && users.get(unit.name)?.every((user) => members.has(user))) members.add(unit);
        }
      }
      const names = new Set([...members].map(({ name }) => name));
      const needs = unique([...members].flatMap(({ uses }) => uses)).filter((name) => !names.has(name));
      return { units: [...members].sort((a, b) => a.line - b.line), lines: linesIn([...members]), needs };
    })
    .filter(({ needs }) => !anchor || !needs.includes(anchor.name));
  return sumOf(clusters, ({ lines }) => lines) >= least.inAll ? clusters : [];
}

function linesIn(units: readonly Unit[]): number {
  return sumOf(units, ({ lines }) => lines);
}

function communities(units: readonly Unit[], users: ReadonlyMap<string, Unit[]>): Unit[][] {
  const indexes = new Map(units.map(({ name }, index) => [name, index]));
  const links = new Map<number, { from: number; to: number; weight: number }>();
  const linked = new Set<number>();
  const link = (from: number, to: number, weight: number): void => {
    const key = Math.min(from, to) * units.length + Math.max(from, to);
    const known = links.get(key);
    if (known) known.weight += weight;
    else links.set(key, { from, to, weight });
    linked.add(from).add(to);
  };
  const topics = units.map(({ name }) => topicWords(name));
  units.forEach(({ uses }, index) => {
    for (const used of uses) {
      const other = indexes.get(used);
      // A helper that everything uses binds nothing together.
      if (other !== undefined) link(index, other, 1 / (users.get(used)?.length ?? 1));
    }
    if (topics[index - 1]?.some((word) => topics[index]?.includes(word))) link(index, index - 1, 0.3);
  });
  if (links.size === 0) return units.map((unit) => [unit]);

  const graph = new Graph({ type: "undirected" });
  for (const index of units.keys()) if (linked.has(index)) graph.addNode(index);
  for (const [key, { from, to, weight }] of links) graph.addUndirectedEdgeWithKey(key, from, to, { weight });
  const communityOf = louvain(graph, { randomWalk: false, resolution: 0.6 });
  return [...groupBy(units, ({ name }) => communityOf[indexes.get(name) ?? 0] ?? name).values()];
}
