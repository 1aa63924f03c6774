import { reachableFrom, sumOf } from "@x/core";
import { linesOf, type Project } from "../../project/project.js";
import { vendoredRemark } from "../../project/vendored.js";
import { unique } from "../../support/collections.js";
import { code, codeList } from "../../support/prose.js";
import type { Detector, Remedy, Signal } from "../detector.js";
import { unitsOf } from "../god-file/clusters.js";

function namesTaken({ graph }: Project, file: string): string[] {
  const edges = graph
    .importersOf(file)
    .flatMap((importer) => graph.edgesOf(importer).filter(({ target }) => target === file));
  return unique(edges.flatMap(({ fact }) => fact.names.map(({ name }) => name)));
}

export function replaceVendored(project: Project, file: string): Remedy {
  return {
    title: `Replace the vendored ${code(file)}`,
    cause: "The package carries someone else's code: it pays for the upkeep and gets none of the upstream fixes.",
    structure: `vendored:${file}`,
    outcome: { key: `lines:${file}`, reduction: linesOf(project, file) },
  };
}

export const vendoredCopy: Detector = {
  id: "vendored-copy",
  category: "A",
  kind: "candidate",
  about: {
    signal: "Vendored copy (beyond the taxonomy)",
    flags:
      "A source file whose header says that it was vendored, copied or forked, with the names that are really taken from it.",
    spares:
      "A remark on one function, a copied file that has often changed since, and folders such as `vendor`, which are set apart on purpose. A copy shorter than a god file is demoted.",
  },
  weight: { level: "cause", impact: 2, risk: 2, stage: "delete" },
  judge: (project) =>
    project.sources.flatMap((file): Signal[] => {
      const vendored = vendoredRemark(project, file);
      if (!vendored) return [];
      const lines = linesOf(project, file);
      const taken = namesTaken(project, file);
      const units = new Map(
        unitsOf(project.codebase.moduleOf(file)?.declarations ?? []).map((unit) => [unit.name, unit]),
      );
      const starts = taken.map((name) => project.codebase.symbolOf(file, name)?.name ?? name);
      const needed = sumOf(
        reachableFrom(starts, (name) => units.get(name)?.uses ?? []),
        (name) => units.get(name)?.lines ?? 0,
      );
      const use =
        needed > 0
          ? ` Its importers take ${codeList(taken)}, which ${taken.length === 1 ? "needs" : "need"} ${needed} of its ${lines} lines.`
          : "";
      return [
        {
          file,
          message: `${code(file)} is a copy of other code: ${code(vendored)}`,
          proposal: `Depend on the original of ${code(file)}, or write the part that is used, and delete the copy.${use}`,
          measure: { value: lines, unit: "vendored lines" },
          demoted: lines < project.limits.godFileLines && "a short copy costs less than a dependency",
          remedy: replaceVendored(project, file),
        },
      ];
    }),
};
