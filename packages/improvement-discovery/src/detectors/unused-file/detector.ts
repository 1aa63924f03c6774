import { linesOf, type Project, packagePathOf } from "../../project/project.js";
import { code } from "../../support/prose.js";
import type { Detector, Remedy } from "../detector.js";

export function isUnused({ reach }: Project, file: string): boolean {
  return !reach.live.has(file) && !reach.loadedByTests.has(file);
}

export function deleteUnusedFiles(project: Project, file: string): Remedy {
  const home = packagePathOf(project, file);
  return {
    title: `Delete the files that nothing loads${home === "." ? "" : ` in ${code(home)}`}`,
    cause: "Code was left behind when its last caller went, and is still read, searched and kept compiling.",
    structure: `unused-files:${home}`,
  };
}

export const unusedFile: Detector = {
  id: "unused-file",
  category: "A",
  kind: "mechanical",
  about: {
    signal: "Unused files",
    flags: "A source file that no entry point, test, script, config, page or framework convention leads to.",
    spares:
      "Files named by a path or glob in code, a manifest or a workflow; scripts with `#!`; ambient declarations; and every file of a package whose entry points are unknown, which is reported as not checked. Demoted: a file that exports nothing, which may be a program.",
  },
  weight: { level: "cause", impact: 2, risk: 1, stage: "delete" },
  judge: (project) =>
    project.sources
      .filter((file) => isUnused(project, file))
      .map((file) => {
        const lines = linesOf(project, file);
        const { exports = [], starExports = [], imports = [] } = project.codebase.moduleOf(file) ?? {};
        const mayBeProgram =
          exports.length + starExports.length === 0 &&
          imports.length > 0 &&
          project.graph.importersOf(file).length === 0;
        return {
          file,
          message: `No import chain reaches ${code(file)}.`,
          proposal: `Delete ${code(file)}.`,
          measure: { value: lines, unit: "unused lines" },
          scale: lines >= project.limits.godFileLines ? "major" : lines < 20 ? "minor" : undefined,
          demoted: mayBeProgram && "it exports nothing, so someone may run it by hand",
          remedy: deleteUnusedFiles(project, file),
        };
      }),
};
