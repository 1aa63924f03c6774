import { type Acceptance, type Diagnostic, trackAcceptances } from "@x/core";
import { DETECTORS } from "../detectors/all.js";
import type { Finding } from "../model/finding.js";
import type { Project } from "../project/project.js";
import { isInScope, type Judged } from "./judge.js";

const RULES = new Set(DETECTORS.map(({ id }) => id));

/** Sets aside what the config or a comment accepts. Comments of other skills' rules are left alone. */
export function applyAcceptances(
  project: Project,
  all: readonly Judged[],
): { kept: Judged[]; accepted: Acceptance[]; diagnostics: Diagnostic[] } {
  const commentsIn = (file: string) => project.codebase.moduleOf(file)?.acceptances ?? [];
  const commented = new Set(project.codebase.files.filter((file) => commentsIn(file).length > 0));
  const acceptances = trackAcceptances(project.settings.accept);

  const reasonFor = ({ id, detector, file, line, evidence }: Finding): string | undefined => {
    const configured = acceptances.inConfig([id]);
    if (commented.size === 0) return configured?.reason;
    const comments = [{ file, line }, ...evidence].flatMap((site) => {
      // A finding about a whole file has no line, so the comment may stand anywhere in it.
      const isAtSite = (at: number): boolean => site.line === undefined || at === site.line || at === site.line - 1;
      return acceptances.inComments(commentsIn(site.file), [id, detector], isAtSite) ?? [];
    });
    return (configured ?? comments[0])?.reason;
  };
  const accepted: Acceptance[] = [];
  const kept = all.filter(({ finding }) => {
    const reason = reasonFor(finding);
    if (reason !== undefined) accepted.push({ id: finding.id, reason });
    return reason === undefined;
  });

  const ofComments = [...project.sources, ...project.tests]
    .filter((file) => commented.has(file))
    .flatMap((file) => acceptances.unusedComments(file, commentsIn(file), (id) => RULES.has(id.split(":")[0] ?? "")));
  return {
    kept,
    accepted,
    diagnostics: [...acceptances.unusedInConfig((id) => isInScope(project, id)), ...ofComments],
  };
}
