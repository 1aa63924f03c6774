// Shows places in a repo to whoever labels them, with nothing of how they were found.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const AROUND = 2;
const LONGEST = 26;

export function excerptOf(dir, { file, line, endLine = line }) {
  const first = Math.max(0, line - 1 - AROUND);
  const lines = readFileSync(join(dir, file), "utf8")
    .split("\n")
    .slice(first, endLine + AROUND);
  const shown = lines.slice(0, LONGEST).map((text) => text.replace(/\s{2,}/g, " ").slice(0, 150));
  const more = lines.length > LONGEST ? [`… ${lines.length - LONGEST} more lines`] : [];
  return [`--- ${file}:${line}`, ...shown, ...more].join("\n");
}

const ITEMS = 3;
const SITES = 2;

/** A finding as its reader would meet it, but for its severity. */
export function sheetOf(dir, { summary, proposal, shared }) {
  const items = shared
    .slice(0, ITEMS)
    .flatMap(({ subject, difference, evidence }) => [
      `* ${subject}${difference ? `: ${difference}` : ""} (${evidence.length} places)`,
      ...[...evidence.slice(0, -1).slice(0, SITES), ...evidence.slice(-1)].map((place) => excerptOf(dir, place)),
    ]);
  const more = shared.slice(ITEMS).map(({ subject }) => subject);
  const rest = more.length > 0 ? [`* Also: ${more.slice(0, 15).join(", ")}`] : [];
  return [`The tool says: ${summary}.`, `It proposes: ${proposal}.`, ...items, ...rest].join("\n");
}
