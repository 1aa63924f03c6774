import { type ModuleFacts, splitName } from "@x/codebase";
import { sumOf } from "@x/core";
import { functionsCollector } from "../../facts/functions.js";
import { linesOf, type Project } from "../../project/project.js";
import { vendoredRemark } from "../../project/vendored.js";
import { spanOf } from "../../support/collections.js";
import { moduleNameOf, stemOf } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import { type Detector, type Signal, scaleOf } from "../detector.js";
import { replaceVendored } from "../vendored-copy/detector.js";
import { findClusters, type Unit, unitsOf } from "./clusters.js";
import { planExtractions } from "./extractions.js";

export const godFile: Detector = {
  id: "god-file",
  category: "B",
  kind: "mechanical",
  about: {
    signal: "God file",
    flags:
      "A long file whose top-level declarations fall into clusters. Each cluster that can leave is proposed as a module. A vendored file is labelled, and is to be replaced rather than split.",
    spares:
      "Demoted: a file of types or data, and one that is a single cluster, since less than a fifth of it could leave, or whose parts cannot leave without a cycle, a new route or a change of runtime.",
    thresholds: ["godFileLines"],
  },
  weight: { level: "cause", impact: 2, risk: 2, stage: "extract" },
  reads: { sources: [functionsCollector] },
  judge: (project) =>
    project.sources.flatMap((file) => {
      const module = project.codebase.moduleOf(file);
      return module && module.lines >= project.limits.godFileLines ? describe(project, file, module) : [];
    }),
};

/** Types, tables and markup have hardly a branch. */
export function isMostlyData(project: Project, file: string): boolean {
  return (project.codebase.factsOf(functionsCollector, file)?.complexity ?? 0) * 40 < linesOf(project, file);
}

/** The declarations that could leave a file. Those of a component file are the state of each instance. */
export function movableUnits(project: Project, file: string): Unit[] {
  const { declarations = [] } = project.codebase.moduleOf(file) ?? {};
  if (isMostlyData(project, file) || /\.(vue|svelte)$/.test(file)) return [];
  const { functions = [] } = project.codebase.factsOf(functionsCollector, file) ?? {};
  // As in `const Row = memo(() => …)`.
  const wrapsFunction = ({ line, lines }: Unit): boolean =>
    functions.some((fn) => fn.line >= line && fn.endLine < line + lines && 2 * spanOf(fn) > lines);
  return unitsOf(declarations).map((unit) => ({
    ...unit,
    isLogic: unit.isLogic || (!unit.isType && wrapsFunction(unit)),
  }));
}

/** Tells whether a name is what the file is about. */
export function mainOf({ codebase }: Project, file: string): (name: string) => boolean {
  const ownWords = splitName(moduleNameOf(file)).join();
  const defaultExport = codebase.moduleOf(file)?.exports.find(({ name }) => name === "default")?.local;
  return (name) => name === defaultExport || splitName(name).join() === ownWords;
}

function describe(project: Project, file: string, { lines }: ModuleFacts): Signal {
  const limit = project.limits.godFileLines;
  const base = {
    file,
    measure: { value: lines, unit: "lines" },
    scale: lines >= 2 * limit ? ("major" as const) : scaleOf(lines, limit),
  };
  if (vendoredRemark(project, file)) {
    return {
      ...base,
      message: `${code(file)} has ${lines} lines, and is a vendored copy.`,
      proposal: "Do not split it: that would cut it off from its upstream.",
      remedy: replaceVendored(project, file),
    };
  }
  const isData = isMostlyData(project, file);
  const units = movableUnits(project, file);
  const isMain = mainOf(project, file);
  const clusters = findClusters(
    units,
    { each: Math.max(limit / 5, lines / 40), inAll: Math.min(lines / 5, limit) },
    isMain,
  );
  const extractions = planExtractions(project, file, units, clusters, isMain);
  const movable = sumOf(extractions, (extraction) => extraction.lines);
  if (extractions.length === 0) {
    return {
      ...base,
      message: `${code(file)} has ${lines} lines.`,
      proposal: isData
        ? "Leave it, unless its parts change for different reasons."
        : "Shrink its largest declaration before splitting the file.",
      demoted: isData
        ? "it holds mostly types, data or markup"
        : clusters.length > 0
          ? "no part of it can leave safely"
          : "its declarations form one cluster",
    };
  }
  const topics = codeList(
    extractions.map(({ destination }) => stemOf(destination)),
    4,
  );
  const lineOf = new Map(units.map(({ name, line }) => [name, line]));
  return {
    ...base,
    message: `${code(file)} has ${lines} lines, of which ${movable} can stand on their own.`,
    proposal: `Extract ${codeList(extractions.map(({ destination }) => destination))}.`,
    evidence: extractions.map(({ symbols, destination, lines }) => ({
      file,
      line: lineOf.get(symbols[0] ?? "") ?? 1,
      symbol: symbols[0],
      note: `${lines} lines for ${destination}: ${symbols.join(", ")}`,
    })),

    remedy: {
      title: `Split ${code(file)}`,
      cause: `${code(file)} fuses its main job with ${topics}, so unrelated changes meet in one file.`,
      extractions,
    },
  };
}
