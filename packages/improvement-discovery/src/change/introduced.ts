import { type Change, type Identity, isCodeFile, matchItems, nameOf, type Repo, type Snapshot } from "@x/codebase";
import { type Diagnostic, isPoiseError, maskResult, parseOptions } from "@x/core";
import type { Finding } from "../model/finding.js";
import { type DiscoveryOptions, readingOptionsSchema } from "../options.js";
import { type Findings, openChangeJudge } from "./judge.js";

type Judge = (snapshot: Snapshot) => Promise<Findings>;
type Smell = Pick<Finding, "id" | "detector" | "file" | "message" | "proposal"> & { line: number };
type Smells = { result: Smell[]; diagnostics: Diagnostic[] };

const ABOUT_TESTS: Finding["category"][] = ["D", "G"];

/** Ways to know a finding again after a move or a rename, the surest first. */
const IDENTITIES: Identity<Finding>[] = [
  { keys: ({ detector, file, symbol, measure }) => [JSON.stringify([detector, file, symbol, measure.value])] },
  { keys: ({ detector, id }) => [`${detector} ${id.replace(/~\d+$/, "")}`] },
  { keys: ({ detector, symbol }) => (symbol ? [`${detector} ${symbol}`] : []) },
  { keys: ({ detector, file }) => [`${detector} ${nameOf(file)}`] },
  { keys: ({ detector, measure }) => [`${detector} ${measure.value}`] },
];

/** Judges the changed files on both sides of a change, and keeps what only the head has. */
export async function findIntroducedSmells(repo: Repo, change: Change, options: DiscoveryOptions): Promise<Smells> {
  if (!change.files.some(isCodeFile)) return { result: [], diagnostics: [] };
  const { judge } = openChangeJudge(repo, change, parseOptions(readingOptionsSchema, options));
  const smells = await compareSides(change, judge);
  return maskResult(smells, [change.head.snapshot]);
}

async function compareSides({ base, head, files }: Change, judge: Judge): Promise<Smells> {
  const changed = new Set(files);
  const after = await judge(head.snapshot);
  const diagnostics = after.diagnostics.filter(({ file }) => file !== undefined && changed.has(file));
  const placeOf = ({ evidence }: Finding): Finding["evidence"][number] | undefined =>
    evidence.find(({ file }) => changed.has(file));
  const isWorthTelling = (finding: Finding): boolean => isWeighty(finding) && placeOf(finding) !== undefined;
  if (!after.findings.some(isWorthTelling)) return { result: [], diagnostics };

  const before = await judge(base.snapshot).catch((error: unknown) => {
    // The change may bring the first source files, or the package itself.
    if (isPoiseError(error) && error.code === "not-found") return { findings: [] };
    throw error;
  });
  const result = matchItems(before.findings, after.findings, IDENTITIES)
    .added.filter(isWorthTelling)
    .map((finding) => {
      const { id, detector, message, proposal } = finding;
      const { file, line = 1 } = placeOf(finding) ?? finding;
      return { id, detector, file, line, message, proposal };
    });
  return { result, diagnostics };
}

/** Ordinary commits nudge a file past a limit, and add a test that looks like its neighbours. Neither is news. */
function isWeighty({ status, kind, category, impact = 0 }: Finding): boolean {
  return status === "open" && kind === "mechanical" && impact > 1 && !ABOUT_TESTS.includes(category);
}
