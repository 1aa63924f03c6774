import { groupBy } from "@x/core";
import { mocksCollector } from "../facts/mocks.js";
import { factsIn, type Project } from "../project/project.js";
import { unique } from "../support/collections.js";

const known = new WeakMap<Project, Map<string | false, { test: string }[]>>();

/** The tests that replace `file` by its path. They would miss whatever is imported from another. */
export function testsThatMock(project: Project, file: string): string[] {
  const { codebase } = project;
  const byTarget =
    known.get(project) ??
    groupBy(
      factsIn(project, mocksCollector, codebase.files).flatMap(([test, mocks]) =>
        mocks.map(({ specifier }) => ({ test, target: codebase.resolve(test, specifier) })),
      ),
      ({ target }) => target.kind === "file" && target.file,
    );
  known.set(project, byTarget);
  return unique(byTarget.get(file)?.map(({ test }) => test) ?? []);
}
