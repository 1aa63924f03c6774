import type { Collector, SyntaxNode } from "@x/codebase";
import { ERROR_ASSERTION } from "../../facts/tests.js";
import { factsIn } from "../../project/project.js";
import { hasAtLeast, tally } from "../../support/collections.js";
import { code, listOf } from "../../support/prose.js";
import { type Detector, type Signal, scaleOf } from "../detector.js";

const castsCollector: Collector<{ type: string; line: number }[]> = {
  id: "discovery-casts",
  source: import.meta.url,
  collect({ ancestors, lineAt, text }) {
    const casts: { type: string; line: number }[] = [];
    const expectsError = (node: SyntaxNode): boolean => {
      const source = node.type === "ExpressionStatement" ? text.slice(node.start, node.end) : "";
      return /^(await )?(expect|assert)/.test(source) && ERROR_ASSERTION.test(source);
    };
    return {
      visitors: {
        TSAsExpression({ expression, typeAnnotation: type }) {
          const viaUnknown =
            expression.type === "TSAsExpression" && expression.typeAnnotation.type === "TSUnknownKeyword";
          if (!viaUnknown && type.type !== "TSAnyKeyword" && type.type !== "TSNeverKeyword") return;
          if (!ancestors.some(expectsError))
            casts.push({
              type: text.slice(type.start, type.end).replace(/\s+/g, " ").slice(0, 60),
              line: lineAt(type.start),
            });
        },
      },
      finish: () => casts,
    };
  },
};

export const testCast: Detector = {
  id: "test-cast",
  category: "D",
  kind: "mechanical",
  about: {
    signal: "Casts in tests",
    flags: "A test file with many `as any`, `as never` or `as unknown as` casts, grouped by target type.",
    spares: "Input that is invalid on purpose, inside an assertion that expects an error.",
    thresholds: ["testCasts"],
  },
  weight: { level: "polish", impact: 2, risk: 2, stage: "test" },
  reads: { tests: [castsCollector] },
  judge: (project) =>
    factsIn(project, castsCollector, project.tests).flatMap(([file, casts]): Signal[] => {
      if (!hasAtLeast(casts, project.limits.testCasts)) return [];
      const types = listOf(
        tally(casts.map(({ type }) => type)).map(([type, count]) => `${code(type)} (${count})`),
        4,
      );
      return [
        {
          file,
          line: casts[0].line,
          message: `${code(file)} casts past the type checker ${casts.length} times.`,
          proposal: `Narrow the parameters that receive the casts to ${types}, until the values in ${code(file)} fit as they are.`,
          measure: { value: casts.length, unit: "casts" },
          evidence: casts.map(({ type, line }) => ({ file, line, symbol: type })),
          scale: scaleOf(casts.length, project.limits.testCasts, 4),
          remedy: {
            title: `Narrow the types that ${code(file)} has to fake`,
            cause: "The code under test asks for wider types than it uses.",
          },
        },
      ];
    }),
};
