import { type Asked, messageOf, once } from "@x/core";
import { pieceId } from "../context/questions.js";
import type { Refactoring, Requirement } from "../detectors/detector.js";
import type { Patch, Probe } from "../model/plan.js";
import type { Draft } from "../plan/draft.js";
import { isAskedFor } from "../plan/select.js";
import type { Project } from "../project/project.js";
import { code, codeList } from "../support/prose.js";
import { breakUp } from "./break-up.js";
import { diffOf } from "./diff.js";
import { mergeCopies } from "./merge.js";
import { moveDeclarations } from "./move.js";
import { probe } from "./probe.js";
import { removeExports } from "./remove.js";
import type { Bench, Trial } from "./trial.js";
import { type Disk, openWorkspace } from "./workspace.js";

export interface Machine {
  /** A file of the repo as it is saved. Nothing where that is no UTF-8. */
  savedText(file: string): string | undefined;
  isInstalled(module: string, from: string): boolean;
  /** Loads the compiler too. */
  openDisk(): Promise<Disk>;
}

export interface Compiler {
  /** Carries out a draft's refactoring in memory. The draft comes back with its patch, and says what that does. */
  patch(draft: Draft): Promise<Draft>;
  probe(requirement: Requirement): Promise<Probe>;
}

const REFACTORINGS = {
  "break-up": breakUp,
  merge: mergeCopies,
  move: moveDeclarations,
  "delete-exports": removeExports,
};

/** It loads nothing until it is asked. */
export function createCompiler(project: Project, machine: Machine, answers?: Asked["answers"]): Compiler {
  const { codebase, graph } = project;
  const workspace = once(async () => openWorkspace(codebase, await machine.openDisk()));
  const openBench = once(async (): Promise<Bench> => {
    const { open, lacksOptions } = await workspace();
    const gapsInTypes = (files: readonly string[]): string[] => {
      const missing = files.flatMap((file) =>
        graph
          .outsideOf(file)
          .flatMap(({ dependency }) => (dependency && !machine.isInstalled(dependency, file) ? dependency : [])),
      );
      return [
        ...(files.some(lacksOptions) ? ["its tsconfig extends one that is not installed"] : []),
        ...(missing.length > 0 ? [`the types of ${codeList(missing, 2)} are not installed`] : []),
      ];
    };
    return { project, open, gapsInTypes, opinionOf: (place) => answers?.get(pieceId(place)) };
  });
  const carryOut = async ({ kind, places }: Refactoring): Promise<Trial> => {
    if (kind === "delete-files") return { texts: new Map(places.map(({ file }) => [file, undefined])) };
    if (kind === "merge-by-hand") return { reason: "only a person can tell which differences are meant" };
    const bench = await openBench();
    try {
      return REFACTORINGS[kind](bench, places);
    } catch (error) {
      // The service throws on syntax that it did not foresee. That costs one patch, not the roadmap.
      return { reason: `the compiler failed on it (${messageOf(error)})` };
    }
  };
  const verdictOn = async ({ kind, places }: Refactoring, untyped: readonly string[]): Promise<Patch> => {
    if (kind === "delete-files") return { status: "checked", note: "no file that stays imports or names these" };
    // To delete what is unused takes no types.
    const gaps = kind === "delete-exports" ? [] : (await openBench()).gapsInTypes(places.map(({ file }) => file));
    const anys = untyped.length > 0 ? [`it writes ${code("any")} for ${codeList(untyped, 3)}`] : [];
    if (gaps.length === 0)
      return { status: "checked", note: ["it adds no type error, import cycle or route", ...anys].join(", but ") };
    return {
      status: "unchecked",
      note: `${[...gaps, ...anys].join("; ")}. It adds no import cycle or route, but may fail your type check. Install the repo's dependencies, and make the patch again`,
    };
  };

  const patch = async (draft: Draft): Promise<Draft> => {
    const refactoring = draft.refactoring as Refactoring;
    const trial = await carryOut(refactoring);
    const { pieces = [], actions = draft.actions, reduction } = trial;
    const done = { ...draft, pieces, actions };
    if (reduction)
      done.outcomes = draft.outcomes.map(({ key }) => ({
        key: key.replace(/^cyclomatic:/, "function-lines:"),
        reduction,
      }));
    if ("reason" in trial) {
      // A break-up that names nothing to take out leaves all the work to the reader.
      const isVain = refactoring.kind === "break-up" && !reduction && project.churn?.isTelling && !isAskedFor(draft);
      const obstacle = trial.isRefused || isVain ? trial.reason : undefined;
      return { ...done, obstacle, patch: { status: "none", note: trial.reason } };
    }
    const diff = diffOf(trial.texts, codebase.snapshot.has, machine.savedText);
    if ("reason" in diff) return { ...done, patch: { status: "none", note: diff.reason } };
    const verdict = await verdictOn(refactoring, trial.untyped ?? []);
    if (diff.empty.length > 0) verdict.note += `. Delete the empty ${codeList(diff.empty)} yourself`;
    return { ...done, hunks: diff.hunks, patch: { ...verdict, diff: diff.text } };
  };
  const isThere = ({ from, module }: Requirement): boolean =>
    codebase.resolve(from, module).kind === "file" || machine.isInstalled(module, from);
  return { patch, probe: async (wanted) => probe(wanted, isThere(wanted) ? (await workspace()).open : undefined) };
}
