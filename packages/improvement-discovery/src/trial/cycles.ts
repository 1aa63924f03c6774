import type { Import } from "@x/codebase";
import { findTangles, oncePer } from "@x/core";
import type { Place } from "../history/edits.js";
import type { Project } from "../project/project.js";
import { code } from "../support/prose.js";

const loadsValues = ({ fact: { kind, names } }: Import): boolean =>
  kind !== "dynamic" && (names.length === 0 || names.some(({ typeOnly }) => !typeOnly));

const loadedBy = ({ graph }: Project, file: string): string[] =>
  graph.edgesOf(file).flatMap((edge) => (loadsValues(edge) ? edge.target : []));
const tanglesOf = oncePer((project: Project) => findTangles(project.codebase.files, (file) => loadedBy(project, file)));

/** The files that both load `file` and are loaded by it, directly or not. Types load nothing. */
export function cycleAround(project: Project, file: string): ReadonlySet<string> {
  return tanglesOf(project).get(file) ?? new Set([file]);
}

/** A sentence on the import cycle that `file` is in, if any. */
export function describeCycle(project: Project, file: string): string | undefined {
  const cycle = cycleAround(project, file);
  const next = loadedBy(project, file).filter((other) => cycle.has(other));
  const partner = next.find((other) => loadedBy(project, other).includes(file));
  if (partner) return `${code(file)} and ${code(partner)} import each other, so neither loads without the other.`;
  return next[0] && `${code(file)} is in an import cycle of ${cycle.size} files, by way of ${code(next[0])}.`;
}

/** Those of `names` that `file` imports from a module that loads it in turn. */
export function importsLeadingBack(project: Project, file: string, names: ReadonlySet<string>): string[] {
  return project.graph
    .edgesOf(file)
    .flatMap(({ target: to, fact }) => fact.names.map((imported) => ({ ...imported, to })))
    .filter(({ to, local = "", typeOnly }) => !typeOnly && names.has(local) && cycleAround(project, file).has(to))
    .flatMap(({ local }) => local ?? []);
}

/** What the code at `places` of one file could not import from a new module without a cycle. */
export function tiesOf(project: Project, file: string, places: readonly Omit<Place, "file">[]): string[] {
  const lines = (project.codebase.snapshot.read(file) ?? "").split("\n");
  const text = places.flatMap(({ line, endLine = line }) => lines.slice(line - 1, endLine)).join("\n");
  const names = new Set(text.match(/(?<![\w$]|[^.]\.)[A-Za-z_$][\w$]*/g));
  const own = (project.codebase.moduleOf(file)?.declarations ?? []).filter(
    ({ name, kind, line, endLine }) =>
      names.has(name) &&
      kind !== "type" &&
      kind !== "interface" &&
      !places.some((place) => place.line <= endLine && line <= (place.endLine ?? place.line)),
  );
  return [...new Set([...own.map(({ name }) => name), ...importsLeadingBack(project, file, names)])];
}
