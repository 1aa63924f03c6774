import { splitName } from "@x/codebase";
import { listOf } from "@x/core";
import { type ClassFact, classesCollector } from "../../facts/classes.js";
import { itemsIn } from "../../project/project.js";
import { addTo, maxBy, spanOf } from "../../support/collections.js";
import { code } from "../../support/prose.js";
import type { Detector, Signal } from "../detector.js";

type Method = ClassFact["methods"][number];

const LEAST_LINES = 8;

export const parallelMethods: Detector = {
  id: "parallel-methods",
  category: "C",
  kind: "judgment",
  about: {
    signal: "Parallel method pairs (beyond the taxonomy)",
    flags:
      "Method pairs of one class that differ by the same word, such as `failRun` and `failResume`, and that touch the same fields.",
    spares: "Pairs that differ in their leading verb, short methods, and classes without state that changes.",
    thresholds: ["parallelPairs"],
  },
  weight: { level: "cause", impact: 4, risk: 3, stage: "merge" },
  reads: { sources: [classesCollector] },
  judge: (project) =>
    itemsIn(project, classesCollector, project.sources).flatMap(({ file, line, name, methods, fields }): Signal[] => {
      const state = fields.filter(({ mutable }) => mutable);
      const byPattern = new Map<string, { word: string; method: Method }[]>();
      for (const method of state.length > 0 ? methods.filter((each) => spanOf(each) >= LEAST_LINES) : []) {
        const words = splitName(method.name);
        for (let at = 1; at < words.length; at++)
          addTo(byPattern, words.with(at, "*").join(), { word: words[at] ?? "", method });
      }
      const byWords = new Map<string, [Method, Method][]>();
      for (const [a, b, third] of byPattern.values()) {
        if (a && b && !third) addTo(byWords, [a.word, b.word].sort().join("/"), [a.method, b.method]);
      }
      const [words = "", pairs = []] = maxBy(byWords, ([, { length }]) => length) ?? [];
      const sharesState = pairs.some(([a, b]) =>
        state.some(({ users }) => users.includes(a.name) && users.includes(b.name)),
      );
      if (pairs.length < project.limits.parallelPairs || !sharesState) return [];
      const listed = listOf(pairs.map(([a, b]) => code(`${a.name}/${b.name}`)));
      return [
        {
          file,
          line,
          symbol: name,
          message: `Are ${listed} in ${code(name)} one behaviour, forked by ${code(words)}?`,
          proposal: `If so, make ${code(words)} a value, and merge each of ${listed} into one method.`,
          measure: { value: pairs.length, unit: "method pairs" },
          evidence: pairs.flat().map((method) => ({ file, line: method.line, symbol: method.name })),
          remedy: {
            title: `Merge the ${code(words)} pairs of ${code(name)}`,
            cause: `The choice of ${code(words)} is spelled in method names, so the two paths can drift apart.`,
          },
        },
      ];
    }),
};
