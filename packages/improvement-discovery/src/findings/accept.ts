import type { Acceptance, Diagnostic } from "@x/core";
import { DETECTORS } from "../detectors/all.js";
import type { Finding } from "../model/finding.js";
import type { Project } from "../project/project.js";
import { type Judged, staleIds } from "./judge.js";

const RULES = new Set(DETECTORS.map(({ id }) => id));

/** Sets aside what the config or a comment accepts. Comments of other skills' rules are left alone. */
export function applyAcceptances(
  project: Project,
  all: readonly Judged[],
): { kept: Judged[]; accepted: Acceptance[]; diagnostics: Diagnostic[] } {
  const commentsIn = (file: string) => project.codebase.moduleOf(file)?.acceptances ?? [];
  const commented = new Set(project.codebase.files.filter((file) => commentsIn(file).length > 0));
  const configured = new Map(project.settings.accept.map(({ id, reason }) => [id, reason]));
  const used = new Set<object>();

  const reasonFor = ({ id, detector, file, line, evidence }: Finding): string | undefined => {
    if (commented.size === 0) return configured.get(id);
    // A finding about a whole file has no line, so the comment may stand anywhere in it.
    const comments = [{ file, line }, ...evidence].flatMap((site) =>
      commentsIn(site.file).filter((comment) => {
        const isAtSite = site.line === undefined || comment.line === site.line || comment.line === site.line - 1;
        return isAtSite && comment.reason !== "" && (comment.id === id || comment.id === detector);
      }),
    );
    for (const comment of comments) used.add(comment);
    return configured.get(id) ?? comments[0]?.reason;
  };
  const accepted: Acceptance[] = [];
  const kept = all.filter(({ finding }) => {
    const reason = reasonFor(finding);
    if (reason !== undefined) accepted.push({ id: finding.id, reason });
    return reason === undefined;
  });

  const ofComments = [...project.sources, ...project.tests]
    .filter((file) => commented.has(file))
    .flatMap((file) =>
      commentsIn(file)
        .filter((comment) => RULES.has(comment.id.split(":")[0] ?? "") && !used.has(comment))
        .map(({ id, reason, line }): Diagnostic => {
          const [code, message] = reason
            ? [
                "stale-acceptance",
                `"poise-accept ${id}" matches no finding here. Remove it, or move it to the line above the site.`,
              ]
            : [
                "acceptance-without-reason",
                `"poise-accept ${id}" gives no reason, so it accepts nothing. Add one after a colon.`,
              ];
          return { level: "warning", code, message, file, line };
        }),
    );
  const known = new Set(all.map(({ finding }) => finding.id));
  return {
    kept,
    accepted,
    diagnostics: [...staleIds(project, [...configured.keys()], known, "stale-acceptance", "accept"), ...ofComments],
  };
}
