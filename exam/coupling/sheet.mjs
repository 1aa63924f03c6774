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
