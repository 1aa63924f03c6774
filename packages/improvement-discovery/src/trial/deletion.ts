import { reachableFrom } from "@x/core";
import { referencesCollector } from "../facts/references.js";
import type { Place } from "../history/edits.js";
import { type Project, packagePathOf } from "../project/project.js";

/** Those of `files` that something would still need once they were all deleted. */
export function stillNeeded({ codebase, reach }: Project, files: ReadonlySet<string>): Set<string> {
  // What is live needs no dead file, and the tests of a dead subsystem go with it.
  const staying = codebase.files.filter(
    (file) => !files.has(file) && !reach.live.has(file) && !reach.loadedByTests.has(file),
  );
  return new Set([...reachableFrom(staying, reach.needsOf)].filter((file) => files.has(file)));
}

/** A place in the file's package that loads modules by a path which cannot be followed. */
export function blindLoadNear(project: Project, file: string): Place | undefined {
  const home = packagePathOf(project, file);
  for (const loader of project.sources) {
    const line = project.codebase.factsOf(referencesCollector, loader)?.blindLoad;
    if (line && project.reach.live.has(loader) && packagePathOf(project, loader) === home)
      return { file: loader, line };
  }
  return undefined;
}
