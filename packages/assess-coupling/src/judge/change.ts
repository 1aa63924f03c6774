import { type Change, leavesRoot, type Snapshot } from "@x/codebase";
import { type Diagnostic, type Evidence, maskResult } from "@x/core";
import { findReach } from "../context/reach.js";
import { imports } from "../detectors/imports/judge.js";
import { endsOf, type Link } from "../model/link.js";
import type { CouplingResult } from "../result.js";
import { withRules } from "../rules/check.js";
import { reviewRules } from "../rules/review.js";
import { type AcceptedLink, triage } from "./acceptances.js";
import { accountFor, newlyMarked } from "./accounting.js";
import { type Assessment, assess, type Run, type ScoredLink, surveySnapshot } from "./assessment.js";
import { conclude } from "./conclude.js";
import { compareAssessments } from "./diff.js";
import { toRelationships } from "./findings.js";
import { withGuards } from "./guards.js";
import { itemId } from "./ids.js";
import { leftBehindBy } from "./left-behind.js";
import { requireSource } from "./require-source.js";
import { findEdits } from "./touched.js";

/** Finds the links that the change can reach, before and after it, and compares them. */
export async function assessChange(change: Change, run: Run): Promise<CouplingResult> {
  const { snapshot: oldFiles, ...baseRevision } = change.base;
  const { snapshot: newFiles, ...headRevision } = change.head;
  let after = await surveySnapshot(newFiles, run, change.files);
  const before = change.files.length > 0 ? await surveySnapshot(oldFiles, run, change.files) : after;
  const marked = newlyMarked(change.files, before.codebase, after.codebase);
  const include = [...(run.settings.include ?? []), ...marked];
  if (marked.length > 0)
    after = await surveySnapshot(newFiles, { ...run, settings: { ...run.settings, include } }, change.files);
  if (!before.all.some(({ path }) => !leavesRoot(path))) requireSource(after);
  const edits = findEdits(before.codebase, after.codebase, change.files);
  const reach = findReach(before, after, change.files);
  const base = await assess(before, run, reach);
  // What is left of an old copy shows that it has not been removed.
  const oldEnds = base.links.flatMap((link) => (link.mechanism.kind === "copy" ? endsOf(link) : []));
  const head = await assess(after, run, { ...reach, seeds: [...reach.seeds, ...oldEnds] });

  const { added, removed, drifting } = compareAssessments(base, head, change.files, edits);
  const { diagnostics: ofLeftBehind, ...leftBehind } = await leftBehindBy(change, [base, head], drifting, run);
  const { account, diagnostics: unread } = accountFor(change.files, { base: before.codebase, head: after.codebase });

  const files = change.files.filter((file) => !leavesRoot(file));
  const changed = new Set(files);
  const touched = head
    .scored()
    .filter((link) => edits.touches(link) && endsOf(link).some(({ file }) => changed.has(file)));
  const integrations = toRelationships([...added, ...touched]);
  const { open, accepted } = triage(withGuards(await blamedAmong(added, base, head), head), after);
  const atHead = triage(
    head.scored(),
    after,
    files.filter((file) => after.homes.has(file)),
  );
  const mayOutdateConfig = removed.length > 0 || changed.has("poise.yaml");
  const result = conclude(
    head,
    {
      links: added,
      open,
      accepted: [...accepted, ...newlyAccepted(atHead.accepted, accepted, base, changed)],
      diagnostics: [
        ...unread,
        ...ofLeftBehind,
        ...(mayOutdateConfig ? await staleInConfig(newFiles, run) : []),
        ...atHead.diagnostics.filter(({ file }) => file),
      ],
      isInScope: (file) => changed.has(file),
      change: { base: baseRevision, head: headRevision, files, account, integrations, removed, ...leftBehind },
    },
    run,
  );
  const wasUnresolved = ({ file, symbol = "" }: Evidence): boolean =>
    before.codebase.resolve(file, symbol).kind === "unresolved" &&
    before.codebase.moduleOf(file)?.imports.some(({ specifier }) => specifier === symbol) === true;
  result.coverage.unresolvedImports = result.coverage.unresolvedImports.filter((site) => !wasUnresolved(site));
  return maskResult(withRules(result, reviewRules(before, after, change.files)), [oldFiles, newFiles], change.files);
}

/** One more import in the style of the house is not a change's fault. To start that style is. */
async function blamedAmong(added: readonly ScoredLink[], base: Assessment, head: Assessment): Promise<ScoredLink[]> {
  const habitOf = ({ treatment }: Link): string | undefined =>
    treatment?.kind === "house-style" ? treatment.reason : undefined;
  const habits = new Set(added.some(habitOf) ? (await imports.judge(base.survey, undefined, [])).map(habitOf) : []);
  return added.flatMap((link) => {
    if (!habitOf(link)) return link;
    return habits.has(habitOf(link)) ? [] : head.treated({ ...link, jointId: undefined });
  });
}

/** A comment that the change puts on an old site accepts a finding too. */
function newlyAccepted(
  atHead: readonly AcceptedLink[],
  told: readonly AcceptedLink[],
  base: Assessment,
  changed: ReadonlySet<string>,
): AcceptedLink[] {
  const candidates = atHead.filter((link) => endsOf(link).some(({ file }) => changed.has(file)));
  if (candidates.length === 0) return [];
  const known = new Set([...triage(base.scored(), base.survey).accepted, ...told].map((link) => itemId(link)));
  return candidates.filter((link) => !known.has(itemId(link)));
}

/** Only all the links can show that an acceptance in the config covers none. */
async function staleInConfig(snapshot: Snapshot, run: Run): Promise<Diagnostic[]> {
  if (!run.settings.accept?.length) return [];
  const survey = await surveySnapshot(snapshot, run);
  return triage((await assess(survey, run)).scored(), survey).diagnostics;
}
