import { connectedGroups, listOf } from "@x/core";
import { overlapOf } from "@x/knowledge";
import { functionsCollector } from "../../facts/functions.js";
import type { Passage } from "../../history/claims.js";
import { countCommits } from "../../history/cost.js";
import { editedTogether } from "../../history/together.js";
import type { Project } from "../../project/project.js";
import { type Some, spanOf, unique } from "../../support/collections.js";
import { code, codeList } from "../../support/prose.js";
import { needsTheirFiles, programOf, sharedHome } from "../../trial/share.js";
import type { Detector, Signal } from "../detector.js";

const LEAST_PIECES = 10;
const LEAST_OVERLAP = 0.55;
/** Two copies must be closer than three, since less is gained. */
const LEAST_OVERLAP_OF_TWO = 0.7;
/** Longer ones would make a function that is no easier to change. */
const MOST_LINES = 120;

export const parallelCopies: Detector = {
  id: "parallel-copies",
  category: "A",
  kind: "mechanical",
  about: {
    signal: "Copies kept in step by hand (beyond the taxonomy)",
    flags:
      "Functions of the costliest files that have much of their code in common, where three or more commits had to edit two or more of them.",
    spares:
      "Copies that never change together, copies in different packages, copies of over 120 lines, and copies that call helpers of their own files.",
  },
  weight: { level: "cause", impact: 3, risk: 3, stage: "merge" },
  reads: { sources: [functionsCollector] },
  judge: (project) =>
    editedTogether(
      project.edits,
      project.claims.passages.filter(
        (passage) =>
          passage.keys.length >= LEAST_PIECES &&
          spanOf(passage) <= MOST_LINES &&
          passage.symbol &&
          isFunction(project, passage),
      ),
      () => true,
      (a, b) =>
        overlapOf(a.keys, b.keys).jaccard >= LEAST_OVERLAP &&
        programOf(project, a.file) === programOf(project, b.file) &&
        // Copies that each call helpers of their own file only look alike: the work is done in those.
        !needsTheirFiles(project, [a, b]),
    )
      .filter((copies) => copies.length > 2 || overlapIn(copies) >= LEAST_OVERLAP_OF_TWO)
      .map((copies) => describe(project, copies)),
};

/** Calls that are set up alike are how a library is used, not copies. */
function isFunction({ codebase }: Project, passage: Passage): boolean {
  const { functions = [] } = codebase.factsOf(functionsCollector, passage.file) ?? {};
  return functions.some(
    (fn) => fn.line >= passage.line && fn.line <= (passage.endLine ?? 0) && spanOf(fn) * 2 >= spanOf(passage),
  );
}

function overlapIn([lead, ...others]: Some<Passage>): number {
  return Math.min(...others.map(({ keys }) => overlapOf(lead.keys, keys).jaccard));
}

/** The lines of a copy, past its first, that some other copy lacks. */
function ownLines(copy: Passage, copies: readonly Passage[]): string {
  const own = copy.pieces.filter(({ key, line }) => line > copy.line && copies.some(({ keys }) => !keys.includes(key)));
  const lines = unique(own.map(({ line }) => line));
  const runs = connectedGroups(lines, (line) => lines.filter((other) => Math.abs(other - line) <= 2));
  return listOf(runs.map((run) => unique([Math.min(...run), Math.max(...run)]).join("-")));
}

function describe(project: Project, copies: Some<Passage>): Signal {
  const [lead, ...others] = copies;
  const { file, line, symbol = "" } = lead;
  const overlap = overlapIn(copies);
  const names = unique(copies.map((copy) => copy.symbol ?? ""));
  const named = names.length > 1 ? codeList(names, 4) : `${copies.length} versions of ${code(symbol)}`;
  const places = listOf(
    copies.map((copy) => `${code(copy.symbol ?? "")} (${code(`${copy.file}:${copy.line}-${copy.endLine}`)})`),
  );
  const { home, caution } = sharedHome(project, copies);
  const alike = `${named} have ${Math.round(100 * overlap)}%${others.length > 1 ? " or more" : ""} of their code in common`;
  const differences = copies.flatMap((copy) => {
    const lines = ownLines(copy, copies);
    return lines ? `${code(copy.symbol ?? "")} at ${/\D/.test(lines) ? "lines" : "line"} ${lines}` : [];
  });
  const differ =
    differences.length > 0
      ? ` What differs is in ${differences.join("; ")}. Pass that in, or leave it with the caller.`
      : "";
  const change = `Move what ${places} have in common into one function ${home}, and have each call it.${differ}${caution}`;
  return {
    file,
    line,
    symbol,
    message: `${alike}, and ${countCommits(project.edits.across(copies))} had to edit more than one.`,
    proposal: `${change} Check whether each difference is meant, or a fix that one copy missed.`,
    measure: { value: copies.length, unit: "copies" },
    evidence: copies.map(({ file, line, endLine, symbol }) => ({ file, line, endLine, symbol })),
    remedy: { title: `Merge ${names.length > 1 ? codeList(names, 3) : `the ${named}`}`, cause: `${alike}.` },
  };
}
