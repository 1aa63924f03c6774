import { type Change, isCodeFile, nameOf, type Snapshot } from "@x/codebase";
import { type Diagnostic, groupBy, isPoiseError, type RunControls } from "@x/core";
import type { DiscoveryConfig, DiscoveryOptions, DiscoveryResult, Finding } from "@x/improvement-discovery";
import type { Smell } from "./result.js";
import { withUnpacked } from "./unpack.js";

export type SmellCapability = (options: DiscoveryOptions) => Promise<DiscoveryResult>;

export const discoverSmells: SmellCapability = async (options) =>
  (await import("@x/improvement-discovery")).discoverImprovements(options);

const ABOUT_TESTS: Finding["category"][] = ["D", "G"];

/** Ways to know a finding again after a move or a rename, the surest first. */
const LIKENESSES: ((finding: Finding) => unknown[] | undefined)[] = [
  ({ file, symbol, measure }) => [file, symbol, measure.value],
  ({ id }) => [id.replace(/~\d+$/, "")],
  ({ symbol }) => (symbol ? [symbol] : undefined),
  ({ file }) => [nameOf(file)],
  ({ measure }) => [measure.value],
];

type Findings = Pick<DiscoveryResult, "findings" | "diagnostics">;
type Smells = { result: Smell[]; diagnostics: Diagnostic[] };

/** Judges the changed files on both sides of a change, and keeps what only the head has. */
export async function introducedSmells(
  change: Change,
  { dir, cache, ...settings }: DiscoveryConfig & RunControls & { dir?: string; cache?: boolean },
  discover: SmellCapability,
): Promise<Smells> {
  if (!change.files.some(isCodeFile)) return { result: [], diagnostics: [] };
  const { discoverImprovements, openChangeJudge } = await import("@x/improvement-discovery");
  // A program's own check is promised a folder. Ours needs none, so an interrupted run leaves no copy of the source.
  if (discover !== discoverSmells && discover !== discoverImprovements)
    return compareSides(change, (snapshot) =>
      withUnpacked(snapshot, (copy) => discover({ ...settings, dir: copy, cache: false })),
    );
  const { judge, close } = openChangeJudge({ ...settings, dir, cache });
  const smells = await compareSides(change, (snapshot) => judge(snapshot, change.files));
  close();
  return smells;
}

async function compareSides(
  { base, head, files }: Change,
  discoverIn: (snapshot: Snapshot) => Promise<Findings>,
): Promise<Smells> {
  const changed = new Set(files);
  const after = await discoverIn(head.snapshot);
  const diagnostics = after.diagnostics.filter(({ file }) => file !== undefined && changed.has(file));
  const placeOf = ({ evidence }: Finding): Finding["evidence"][number] | undefined =>
    evidence.find(({ file }) => changed.has(file));
  const isWorthTelling = (finding: Finding): boolean => isWeighty(finding) && placeOf(finding) !== undefined;
  if (!after.findings.some(isWorthTelling)) return { result: [], diagnostics };

  const before = await discoverIn(base.snapshot).catch((error: unknown) => {
    // The change may bring the first source files, or the package itself.
    if (isPoiseError(error) && error.code === "not-found") return { findings: [] };
    throw error;
  });
  const result = withoutCounterpart(after.findings, before.findings)
    .filter(isWorthTelling)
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

/** Each old finding accounts for at most one current one. */
function withoutCounterpart(current: readonly Finding[], old: readonly Finding[]): readonly Finding[] {
  const spare = new Set(old);
  let unmatched = current;
  for (const likeness of LIKENESSES) {
    const keyOf = (finding: Finding): string | undefined => {
      const traits = likeness(finding);
      return traits && JSON.stringify([finding.detector, ...traits]);
    };
    const candidates = groupBy(spare, keyOf);
    candidates.delete(undefined);
    unmatched = unmatched.filter((finding) => {
      const counterpart = candidates.get(keyOf(finding))?.pop();
      return !(counterpart && spare.delete(counterpart));
    });
  }
  return unmatched;
}
