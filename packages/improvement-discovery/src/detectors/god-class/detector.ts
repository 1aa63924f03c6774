import { groupBy, listOf, sumOf } from "@x/core";
import { classesCollector } from "../../facts/classes.js";
import { itemsIn } from "../../project/project.js";
import { unique } from "../../support/collections.js";
import { pascalCase, topicWords } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import { tally } from "../../support/tally.js";
import { type Detector, type Signal, scaleOf } from "../detector.js";

export const godClass: Detector = {
  id: "god-class",
  category: "B",
  kind: "mechanical",
  about: {
    signal: "God class (beyond the taxonomy)",
    flags: "A class with many fields that its methods use, with the groups of fields that could become objects.",
    spares:
      "Decorated fields, such as an entity's columns, and records whose methods leave most fields alone. Demoted: Angular components, and classes whose field names show no group.",
    thresholds: ["godClassFields"],
  },
  weight: { level: "cause", impact: 3, risk: 3, stage: "reshape", changesSignature: true },
  reads: { sources: [classesCollector] },
  judge: (project) =>
    itemsIn(project, classesCollector, project.sources).flatMap(({ file, line, name, fields, methods }): Signal[] => {
      const state = fields.filter(({ decorated, users }) => !decorated && users.length > 0);
      if (state.length < project.limits.godClassFields || methods.length < 10) return [];
      const isView = project.codebase
        .moduleOf(file)
        ?.declarations.some((each) => each.name === name && each.decorators?.includes("Component"));
      const counts = new Map(tally(state.flatMap((field) => unique(topicWords(field.name)))));
      const topicOf = (field: string): string | undefined =>
        topicWords(field).sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))[0];
      const groups = [...groupBy(state, (field) => topicOf(field.name))]
        .filter(([topic, group]) => topic && group.length >= 3)
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, 3);
      const objects = groups.map(
        ([topic = "", group]) =>
          `${codeList(
            group.map((field) => field.name),
            8,
          )} into ${code(`${pascalCase([topic])}State`)}`,
      );
      return [
        {
          file,
          line,
          symbol: name,
          message: `${code(name)} holds ${state.length} fields for ${methods.length} methods.`,
          proposal:
            groups.length > 0
              ? `Move ${listOf(objects)}, each with the methods that touch only those fields.`
              : "Look for fields that are set and cleared together, and give them an object.",
          measure: { value: state.length, unit: "fields" },
          demoted:
            (isView && "its fields are what its template shows") ||
            (groups.length === 0 && "its field names show no group to extract"),
          remains: state.length - sumOf(groups, ([, group]) => group.length - 1),
          scale: scaleOf(state.length, project.limits.godClassFields, 2),
          remedy: {
            title: `Move state out of ${code(name)}`,
            cause: `${code(name)} owns the state of several lifecycles at once.`,
          },
        },
      ];
    }),
};
