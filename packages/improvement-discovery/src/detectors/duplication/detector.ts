import { nameOf } from "@x/codebase";
import { compareText, countOf, covers, groupBy, listOf, sumOf } from "@x/core";
import { endpointCollector } from "@x/knowledge";
import { clonesCollector } from "../../facts/clones.js";
import { functionsCollector } from "../../facts/functions.js";
import { factsIn, type Project } from "../../project/project.js";
import { hasAtLeast, maxBy, type Some, spanOf, unique } from "../../support/collections.js";
import { code, codeList, shorten } from "../../support/prose.js";
import { programOf, sharedHome } from "../../trial/share.js";
import type { Detector, Signal } from "../detector.js";
import { type Copy, findClones, surplusLines } from "./find-clones.js";

/** Beside a longer clone, a shorter one than this is not worth a function. One that stops early must be twice as long. */
const LEAST_LINES_TO_MERGE = 10;
const MOST_CLONES_TO_MERGE = 4;
const MOST_COPIES_NAMED = 12;

export const duplication: Detector = {
  id: "duplication",
  category: "A",
  kind: "mechanical",
  about: {
    signal: "Production duplication",
    flags:
      "Identical statements in a row, or identical function bodies, within a file or across files; one finding for each set of files. Also an event that one block registers twice with overlapping handlers.",
    spares:
      "Imports, types, data tables, generated code, and copies that differ in a name. Copies in different packages are demoted unless one package already depends on the other, and so are those under two tsconfigs of one package.",
    thresholds: ["duplicateTokens", "duplicateLines"],
  },
  weight: { level: "cause", impact: 2, risk: 2, stage: "merge" },
  reads: { sources: [endpointCollector], peers: [clonesCollector, functionsCollector] },
  judge(project) {
    const { duplicateTokens: tokens, duplicateLines: lines } = project.limits;
    const judged = new Set(project.sources);
    const live = project.peers.filter((file) => project.reach.live.has(file));
    const repeats = repeatedListeners(project);
    const handlers = groupBy(
      repeats.flatMap(({ evidence = [] }) => evidence),
      ({ file }) => file,
    );
    const isHandler = (copy: Copy): boolean => handlers.get(copy.file)?.some((site) => covers(site, copy)) ?? false;
    const clones = findClones(factsIn(project, clonesCollector, live), {
      tokens,
      lines,
      copies: 2,
      wholeBodies: true,
      logicShare: 0.06,
    });
    const families = groupBy(
      clones.filter((copies) => copies.some(({ file }) => judged.has(file)) && !copies.every(isHandler)),
      (copies) => filesOf(copies).join("\n"),
    );
    const byFirstFile = groupBy(families.values(), (family) => {
      const [first, second] = filesOf(family.flat());
      return second === undefined ? `within ${first}` : first;
    });
    return [
      ...repeats,
      ...[...byFirstFile].flatMap(([file, related]) =>
        related.map((family) => describe(project, family, related.length > 1 ? file : undefined)),
      ),
    ];
  },
};

function filesOf(copies: readonly Copy[]): Some<string> {
  return unique(copies.map(({ file }) => file)).sort(compareText) as Some<string>;
}

/** The functions that a copy consists of, or else the one that it lies in. */
function functionsAt({ codebase }: Project, { file, line, endLine }: Copy): { names: string[]; isWhole: boolean } {
  const functions = codebase.factsOf(functionsCollector, file)?.functions ?? [];
  const inside = functions.filter((fn) => fn.line >= line - 1 && fn.endLine <= endLine + 1);
  const outermost = inside.filter((fn) => !inside.some((other) => other.line < fn.line && other.endLine >= fn.endLine));
  const named = outermost.filter(({ name }) => !/\)$|^anonymous$/.test(name));
  if (sumOf(named, spanOf) * 2 > spanOf({ line, endLine }))
    return { names: named.map(({ name }) => name), isWhole: true };
  const around = functions.filter((fn) => fn.line <= line && fn.endLine >= endLine);
  // "transaction()" does not tell a reader where to look.
  const known = around.find(({ name, holder }) => holder || !/\(\)$|^anonymous$/.test(name)) ?? around[0];
  return { names: known ? [known.holder ?? known.name] : [], isWhole: false };
}

/** The clones that spare most lines. Of two that overlap, only one can become a function. */
function toMerge(project: Project, family: readonly Some<Copy>[]): Some<Copy>[] {
  const merged: Some<Copy>[] = [];
  const meet = (a: Copy, b: Copy): boolean => a.file === b.file && a.line <= b.endLine && b.line <= a.endLine;
  for (const copies of family.toSorted((a, b) => surplusLines([b]) - surplusLines([a]))) {
    const isFree = !merged.flat().some((taken) => copies.some((copy) => meet(copy, taken)));
    const isWorthIt =
      merged.length === 0 || spanOf(copies[0]) >= (stopsEarly(project, copies[0]) ? 2 : 1) * LEAST_LINES_TO_MERGE;
    if (isFree && isWorthIt && merged.push(copies) === MOST_CLONES_TO_MERGE) break;
  }
  return merged;
}

const linesAt = ({ codebase }: Project, { file, line, endLine }: Copy): string[] =>
  (codebase.snapshot.read(file) ?? "").split("\n").slice(line - 1, endLine);

/** On some path it leaves the function or loop around it. */
function stopsEarly({ codebase }: Project, { file, line, endLine }: Copy): boolean {
  const { exits = [] } = codebase.factsOf(functionsCollector, file) ?? {};
  return exits.some(([at, guard, leaves]) => line <= guard && at <= endLine && leaves < line);
}

function describeClone(project: Project, copies: Some<Copy>, areNamesDistinct: boolean): string {
  const [first] = copies;
  const rangeOf = ({ file, line, endLine }: Copy): string =>
    code(`${areNamesDistinct ? nameOf(file) : file}:${line}-${endLine}`);
  const ranges = listOf(copies.map(rangeOf), MOST_COPIES_NAMED);
  const { names, isWhole } = functionsAt(project, first);
  const lines = linesAt(project, first);
  const fields = filesOf(copies).length > 1 ? unique(lines.join("\n").match(/\bthis\.#?\w+/g) ?? []) : [];
  const needs = fields.length > 0 ? ` Pass in ${codeList(fields, 6)}.` : "";
  const callsHooks = lines.some((line) => /\buse[A-Z]\w*[(<]/.test(line));
  // A method may be a route, or part of a contract, so it stays.
  if (isWhole && names.every((name) => name.includes(".")))
    return `Move the code of ${codeList(names)} (${ranges}) into ${names.length > 1 ? "functions" : "one function"} that each copy calls.${needs}`;
  // A handler in `useCallback` can be shared only as a hook.
  if (isWhole && (!callsHooks || names.some((name) => /^(use)?[A-Z]/.test(name))))
    return `Keep one copy of ${codeList(names)} (${ranges}).${needs}`;
  const declared = (project.codebase.moduleOf(first.file)?.declarations ?? []).filter(
    ({ line, endLine }) => first.line <= line && endLine <= first.endLine,
  );
  if (declared.length > 0 && !/\.(vue|svelte)$/.test(first.file))
    return `Keep one copy of ${codeList(
      declared.map(({ name }) => name),
      6,
    )} (${ranges}).`;
  const holders = unique(copies.flatMap((copy) => functionsAt(project, copy).names.slice(0, 1)));
  const form = callsHooks ? "hook" : "function";
  const start = code(shorten((lines[0] ?? "").trim().replace(/\s*[{(=]$/, ""), 50));
  return [
    `Make one ${form} of ${ranges} (from ${start}${holders.length > 0 ? `, in ${codeList(holders, 3)}` : ""}).${needs}`,
    stopsEarly(project, first) && "It can stop early, and its callers must then stop too.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The copies that one `hub` file shares with different others overlap, so they make one step. */
function describe(project: Project, family: Some<Copy>[], hub: string | undefined): Signal {
  const files = filesOf(family.flat());
  const longest = maxBy(family, ([copy]) => spanOf(copy)) as Some<Copy>;
  const lines = surplusLines(family);
  const evidence = family.flatMap((copies, index) =>
    copies.map((copy) => ({ ...copy, symbol: functionsAt(project, copy).names[0], note: `clone ${index + 1}` })),
  );
  const areNamesDistinct = unique(files.map(nameOf)).length === files.length;
  const merged = toMerge(project, family);
  const pieces = merged.map((copies) => describeClone(project, copies, areNamesDistinct));
  const packages = unique(files.map((file) => project.codebase.packageOf(file)));
  const programs = unique(files.map((file) => programOf(project, file)));
  const canShare =
    programs.length === packages.length &&
    packages.some((base) => packages.every((pkg) => pkg === base || (base?.name ?? "") in (pkg?.dependencies ?? {})));
  const { home, caution } = sharedHome(project, merged.flat());
  const name = functionsAt(project, longest[0]).names[0];
  const between = files.length === 1 ? `within ${code(files[0])}` : `between ${codeList(files, 3)}`;
  return {
    subject: files.length <= 3 ? files.join("+") : `${files[0]}+${files.at(-1)}#${name ?? "top-level"}`,
    file: longest[0].file,
    line: longest[0].line,
    symbol: name,
    message: `${countOf(lines, "line")} in ${countOf(family.length, "clone")} are repeated ${between}.`,
    proposal: `${pieces.join(" ")} Put ${pieces.length > 1 ? "them" : "it"} ${home}.${caution}`,
    measure: { value: lines, unit: "duplicated lines" },
    evidence,
    demoted: !canShare && `${codeList(programs, 3)} have no package in common to share it through`,
    scale: lines >= 60 ? "major" : lines < 20 ? "minor" : undefined,
    size: lines,
    remains: lines - surplusLines(merged),
    remedy: {
      title: hub ? `Merge the code that ${code(hub)} shares with other files` : `Merge the code repeated ${between}`,
      structure: hub && `copies:${hub}`,
      cause: `${countOf(lines, "line")} are repeated ${between}${name ? `, as in ${code(name)}` : ""}, so each fix must be made in every copy.`,
    },
  };
}

function repeatedListeners(project: Project): Signal[] {
  return factsIn(project, endpointCollector, project.sources).flatMap(([file, endpoints]) =>
    [
      ...groupBy(
        endpoints.flatMap(({ name, line, handler }) => (handler ? { name, line, ...handler } : [])),
        ({ place, name }) => `${place} ${name}`,
      ).values(),
    ].flatMap((group): Signal[] => {
      if (!hasAtLeast(group, 2)) return [];
      const [first] = group;
      const overlaps = ({ statements }: typeof first): boolean => {
        const shared = statements.filter((statement) => first.statements.includes(statement)).length;
        return shared >= 2 && shared * 2 >= Math.min(statements.length, first.statements.length);
      };
      const twins = group.filter(overlaps);
      if (twins.length < 2) return [];
      const lines = listOf(twins.map(({ line }) => String(line)));
      return [
        {
          file,
          line: first.line,
          symbol: first.name,
          message: `${code(first.name)} is registered at lines ${lines} with overlapping handlers, so that work runs more than once.`,
          proposal: `Merge the ${code(first.name)} handlers at lines ${lines} of ${code(file)} into one.`,
          measure: { value: sumOf(twins.slice(1), spanOf), unit: "duplicated lines" },
          evidence: twins.map(({ line, endLine }) => ({ file, line, endLine })),
          scale: "major",
          remedy: {
            title: `Handle ${code(first.name)} once`,
            cause: "The reaction to one event has no single owner, so it was wired up twice.",
            isFix: true,
          },
        },
      ];
    }),
  );
}
