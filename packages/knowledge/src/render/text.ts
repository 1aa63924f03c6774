import { countOf, escapeTerminal, groupBy, placeName } from "@x/core";
import type { Matches, ReplayResult } from "../model.js";

const WARNINGS_PER_COMMIT = 5;

const short = (commit: string): string => commit.slice(0, 7);
const toText = (lines: readonly string[]): string => `${lines.map(escapeTerminal).join("\n")}\n`;

/** `none` is what to say where nothing matches. */
export function renderMatches({ matches }: Matches, none: string): string {
  if (matches.length === 0) return toText([none]);
  return toText(
    matches.flatMap((match) => [
      `[${match.confidence}] ${placeName(match)}${match.symbol ? ` (${match.symbol})` : ""}`,
      `  ${match.kind}: ${match.reason}`,
    ]),
  );
}

/** The commits with a warning that was borne out come first. */
export function renderReplay({ commits, warnings }: ReplayResult): string {
  const confirmed = warnings.filter(({ confirmedBy }) => confirmedBy);
  const byCommit = groupBy(
    [...confirmed, ...warnings.filter(({ confirmedBy }) => !confirmedBy)],
    ({ commit }) => commit,
  );
  const head =
    warnings.length === 0
      ? `Replayed ${countOf(commits, "commit")}: none left anything behind that Poise can see.`
      : `Replayed ${countOf(commits, "commit")}: ${countOf(warnings.length, "warning")} on ${byCommit.size} of them. A later commit bore out ${confirmed.length}.`;
  const blocks = [...byCommit].flatMap(([commit, all]) => [
    "",
    `${short(commit)} ${all[0]?.title}`,
    ...all
      .slice(0, WARNINGS_PER_COMMIT)
      .flatMap(({ confidence, difference, edited, untouched, confirmedBy }) => [
        `  [${confidence}] ${difference}`,
        `    ${placeName(edited)} → ${placeName(untouched)}`,
        ...(confirmedBy ? [`    Borne out: ${short(confirmedBy)} made the edit there.`] : []),
      ]),
    ...(all.length > WARNINGS_PER_COMMIT ? [`  and ${all.length - WARNINGS_PER_COMMIT} more`] : []),
  ]);
  return toText([head, ...blocks]);
}
