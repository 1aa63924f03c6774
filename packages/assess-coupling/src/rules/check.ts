import { isWithin, leavesRoot, trackMoves } from "@x/codebase";
import { compareText, type Diagnostic, groupBy, memoize, once } from "@x/core";
import type { Survey } from "../context/survey.js";
import type { CouplingResult } from "../result.js";
import { type Acceptances, readAcceptances } from "./acceptances.js";
import { findBoundaryBreaches } from "./boundaries.js";
import { type Breach, stepsOf, wayOn } from "./breach.js";
import { findBrowserBreaches } from "./browser.js";
import { auditCycles, type Level, reviewCycles } from "./cycles.js";
import { createGraph, type EndsOf } from "./graph.js";
import { type Import, listAssetImports, listImports } from "./imports.js";
import { type Layout, layoutOf, topFolders } from "./layout.js";
import { atTheirCause, newBreaches } from "./past.js";
import { type Breaches, LOADINGS, type Loading, type Violation, violationId } from "./violation.js";

type Outcome = Pick<CouplingResult, "violations" | "acceptedViolations" | "modules" | "folders" | "diagnostics">;

export function withRules(result: CouplingResult, { diagnostics, ...outcome }: Outcome): CouplingResult {
  return { ...result, ...outcome, diagnostics: [...result.diagnostics, ...diagnostics] };
}

/** Every breach in the audited folder. */
export function auditRules(survey: Survey): Outcome {
  const { area } = survey.settings;
  const isInScope = (file: string): boolean => isWithin(file, area ?? ".");
  const layout = layoutOf(survey);
  const imports = listImports(survey.codebase);
  const acceptances = readAcceptances(survey);
  const breaches = breachesOf(survey, imports, layout).filter(({ file }) => isInScope(file));
  const parts = [
    sortOut(breaches, acceptances),
    ...levelsOf(survey, layout).map((level) => auditCycles(imports, level, acceptances, isInScope)),
  ];
  return {
    ...joined(parts),
    modules: layout.modules.filter(({ path }) => isInScope(path)),
    folders: topFolders(survey, layout).filter(({ path }) => isInScope(path)),
    diagnostics: [...uncheckedRules(survey), ...(area ? [] : acceptances.unused(isInScope, true))],
  };
}

/** The breaches that a change adds. Both sides are held to the head's rules and tree, so a new rule blames no old import. */
export function reviewRules(base: Survey, head: Survey, files: readonly string[]): Outcome {
  const layout = layoutOf(head);
  if (files.length === 0) return { ...joined([]), diagnostics: uncheckedRules(head) };
  const changed = new Set(files.filter((file) => !leavesRoot(file)));
  const moves = trackMoves(base.codebase.snapshot, head.codebase.snapshot);
  const acceptances = readAcceptances(head);
  const imports = listImports(head.codebase);
  const oldImports = once(() => listImports(base.codebase));
  // A folder that is renamed whole takes its rules along. A file that moves alone meets new ones.
  const withFolders = (old: Import): Import => ({
    ...old,
    file: moves.withFolder(old.file),
    target: moves.withFolder(old.target),
  });
  const renamed = once(() => oldImports().map(withFolders));
  const withAssets = (): Import[] => [...renamed(), ...listAssetImports(base.codebase).map(withFolders)];

  const breaches = breachesOf(head, imports, layout).filter(({ file }) => !leavesRoot(file));
  const isBrowser = ({ rule }: Breach): boolean => rule === "browser-imports-server";
  const old = [
    ...(breaches.every(isBrowser) ? [] : findBoundaryBreaches(withAssets(), layout.rules, layout.tree, base.codebase)),
    ...(breaches.some(isBrowser) ? findBrowserBreaches(base, oldImports(), layout.tree) : []),
  ];
  const added = atTheirCause(newBreaches(old, breaches, moves), base, changed);
  // So that the acceptance of an old breach is not taken for stale.
  sortOut(breaches, acceptances);

  const isOwn = ({ file, target }: Import): boolean => changed.has(file) || changed.has(target);
  const wasThere = ({ file, target, loading }: Import): boolean =>
    base.homes.has(file) && oldImportsOf(file).some((was) => was.target === target && was.loading === loading);
  const oldImportsOf = memoize((file: string) => listImports(base.codebase, [file]));
  const fresh = imports.filter((crossing) => isOwn(crossing) && !wasThere(crossing));
  // Only a new import closes a cycle. Whether a comment on an old one still accepts something takes a look too.
  const levels = levelsOf(head, layout).filter(({ endsOf }) => fresh.some(endsOf) || !acceptances.isEmpty);
  const cycles = levels.map((level) => {
    const endsOf: EndsOf = (crossing) => {
      const ends = level.endsOf(crossing);
      return ends && [moves.fileAtHead(ends[0]), moves.fileAtHead(ends[1])];
    };
    const before = memoize((loading: Loading) => createGraph(renamed(), endsOf, loading));
    return reviewCycles(imports, before, level, acceptances, isOwn);
  });
  return {
    ...joined([sortOut(added, acceptances), ...cycles]),
    diagnostics: [...uncheckedRules(head), ...acceptances.unused((file) => changed.has(file), false)],
  };
}

function breachesOf(survey: Survey, imports: readonly Import[], { rules, tree }: Layout): Breach[] {
  // An asset imports no code, so it lies on no cycle and on no way to the server.
  const assets = rules.mayImport.size + rules.public.size > 0 ? listAssetImports(survey.codebase) : [];
  return [
    ...findBoundaryBreaches([...imports, ...assets], rules, tree, survey.codebase),
    ...findBrowserBreaches(survey, imports, tree),
  ];
}

function levelsOf({ settings, codebase }: Survey, { tree }: Layout): Level[] {
  return [
    {
      codebase,
      between: "components",
      endsOf: ({ file, target }) => tree.apart(file, target),
      forbidden: settings.cycles === "forbid",
    },
    { codebase, between: "files", endsOf: ({ file, target }) => [file, target], forbidden: false },
  ];
}

/** One violation for each rule and pair. */
function sortOut(breaches: readonly Breach[], acceptances: Acceptances): Breaches {
  const result: Breaches = { open: [], accepted: [] };
  const reasonAt = memoize((step: Breach) =>
    acceptances.reasonFor(step.rule, violationId(step.rule, step.from, step.to), step),
  );
  const reasonOf = (breach: Breach): string | undefined => stepsOf(breach).map(reasonAt).find(Boolean);
  for (const [id, pair] of groupBy(breaches, ({ rule, from, to }) => violationId(rule, from, to))) {
    for (const [reason, group] of groupBy(pair, reasonOf)) {
      const [first] = group as [Breach];
      const { rule, from, to, forbidden, describe } = first;
      const evidence = [...group.map((breach) => breach.evidence), ...wayOn(first)];
      const violation = { id, rule, from, to, forbidden, ...describe(), evidence };
      if (reason) result.accepted.push({ ...violation, reason });
      else result.open.push(violation);
    }
  }
  return result;
}

function joined(parts: readonly Breaches[]): Pick<Outcome, "violations" | "acceptedViolations"> {
  const rank = ({ forbidden, cycle }: Violation): number =>
    forbidden ? Number(cycle !== undefined) : 2 + (cycle ? 1 + LOADINGS.indexOf(cycle.imports) : 0);
  const ordered = <Item extends Violation>(items: readonly Item[]): Item[] =>
    withoutEchoes(items).sort((a, b) => rank(a) - rank(b) || compareText(a.id, b.id));
  return {
    violations: ordered(parts.flatMap(({ open }) => open)),
    acceptedViolations: ordered(parts.flatMap(({ accepted }) => accepted)),
  };
}

/** In a review, an import that closes a cycle between components is not told again for its files. */
function withoutEchoes<Item extends Violation>(violations: readonly Item[]): Item[] {
  const placesOf = ({ evidence }: Violation): string[] => evidence.map(({ file, line }) => `${file}:${line}`);
  const told = new Set(violations.filter(({ cycle }) => cycle?.between === "components").flatMap(placesOf));
  return violations.filter(
    (violation) =>
      violation.cycle?.between !== "files" || violation.cycle.members || !told.has(placesOf(violation)[0] ?? ""),
  );
}

function uncheckedRules({ settings }: Survey): Diagnostic[] {
  return (settings.origin?.rulesAbove ?? []).map((file) => ({
    level: "warning",
    code: "rules-not-checked",
    message: `The rules in ${file} were not checked, since it lies above this folder. Run Poise on its folder for those.`,
  }));
}
