import { code, listOf } from "@x/core";
import type { Reference } from "./reference.js";

/** "The class `seat` was renamed to `place`, but `Ticket.tsx` still uses `seat`." */
export const describeLossOf =
  (noun: string, verb: string): Reference["describeLoss"] =>
  (use, { was, now }, place) => {
    const fate = now ? `renamed to ${code(now.name)}` : "removed";
    return `The ${noun} ${code(was.name)} was ${fate}, but ${place} still ${verb} ${code(use.subject ?? use.name)}`;
  };

/** A file gets one warning for a name, at its first use. Whoever mends only that line must hear of the others. */
export function furtherLines(uses: readonly { line: number }[]): string {
  const [, ...lines] = new Set(uses.map(({ line }) => String(line)));
  return lines.length === 0 ? "" : ` (also at line${lines.length > 1 ? "s" : ""} ${listOf(lines, 5)})`;
}
