import { sumOf } from "@x/core";
import type { FunctionFact } from "../../facts/function-shape.js";
import { functionsCollector } from "../../facts/functions.js";
import { crapOf } from "../../project/coverage.js";
import { factsIn, type Project } from "../../project/project.js";
import { spanOf } from "../../support/collections.js";
import { code } from "../../support/prose.js";
import { type Detector, type Signal, scaleOf } from "../detector.js";
import { breakUp, describePart } from "./break-up.js";

const SHAPES = {
  switch: "it is a flat switch",
  scanner: "it is a character scanner",
  flat: "its branches are mostly default values",
  markup: "its branches are mostly conditional markup",
};

export const godFunction: Detector = {
  id: "god-function",
  category: "B",
  kind: "mechanical",
  about: {
    signal: "God function",
    flags:
      "A function of high cyclomatic complexity, nested functions counted apart, or a very long one. The proposal names the blocks to extract. With a coverage file it gives the measured CRAP score.",
    spares:
      "Demoted: flat switches, character scanners, lists of defaults, conditional markup, and long functions with hardly a branch.",
    thresholds: ["godFunctionComplexity", "godFunctionLines"],
  },
  weight: { level: "polish", impact: 2, risk: 2, stage: "simplify" },
  reads: { sources: [functionsCollector] },
  judge: (project) =>
    factsIn(project, functionsCollector, project.sources).flatMap(([file, { functions }]) =>
      functions
        .filter(
          (fn) =>
            fn.cyclomatic >= project.limits.godFunctionComplexity || spanOf(fn) >= project.limits.godFunctionLines,
        )
        .map((fn) => describe(project, file, fn, functions)),
    ),
};

function describe({ limits, coverage }: Project, file: string, fn: FunctionFact, all: readonly FunctionFact[]): Signal {
  const { name, line, endLine, cyclomatic, shape } = fn;
  const lines = spanOf(fn);
  const isComplex = cyclomatic >= limits.godFunctionComplexity;
  const nested = all.filter((other) => other !== fn && other.line >= line && other.endLine <= endLine);
  const crap = crapOf(coverage, file, fn);
  const isPlain = !isComplex && (cyclomatic + sumOf(nested, (other) => other.cyclomatic - 1)) * 15 < lines;
  const parts = breakUp(file, fn, isComplex);
  const [key, value, limit] = isComplex
    ? ["cyclomatic", cyclomatic, limits.godFunctionComplexity]
    : ["function-lines", lines, limits.godFunctionLines];
  return {
    file,
    line,
    symbol: name,
    message: `${code(name)} has a cyclomatic complexity of ${cyclomatic} over ${lines} lines${crap === undefined ? "" : `, and a measured CRAP score of ${crap}`}.`,
    proposal:
      parts?.parts.map((part) => describePart(fn, part)).join(" ") ??
      `In ${code(name)} (lines ${line}-${endLine}), give ${isComplex ? "each run of related checks" : "each group of statements that share their variables"} a function of its own.`,
    measure: { value, unit: isComplex ? "cyclomatic complexity" : "lines" },
    evidence: [{ file, line, endLine, symbol: name }],
    demoted: (isComplex && shape && SHAPES[shape]) || (isPlain && "it is long, but has few branches"),
    scale: (crap ?? 0) >= 100 ? "major" : scaleOf(value, limit, 2.4),
    size: lines,
    remedy: {
      title: `Break up ${code(name)} in ${code(file)}`,
      cause: parts?.parts.every(({ kind }) => kind !== "block")
        ? `${code(name)} both wires its parts together and implements them.`
        : `${code(name)} makes several separate decisions in one body, so none can be read or tested alone.`,
      outcome: parts?.outcome ?? { key: `${key}:${file}#${name}`, reduction: value - limit + 1 },
    },
  };
}
