import type { Place } from "../../history/edits.js";
import type { Project } from "../../project/project.js";
import { maxBy, spanOf } from "../../support/collections.js";

const LEAST_PIECES = 8;
const LEAST_SHARE = 0.75;
const MOST_TWINS = 3;

/** The other stretches of its file that are nearly the same as `part`. One function can serve them all. */
export function twinsOf({ claims }: Project, part: Required<Omit<Place, "symbol">>): Omit<Place, "file">[] {
  const isIn = ({ line, endLine = line }: Omit<Place, "file">, at: number): boolean => line <= at && at <= endLine;
  const pieces = claims.passages.flatMap((passage) => (passage.file === part.file ? passage.pieces : []));
  const own = new Set(pieces.filter(({ line }) => isIn(part, line)).map(({ key }) => key));
  let left = pieces.filter(({ key, line }) => own.has(key) && !isIn(part, line));
  const twins: Omit<Place, "file">[] = [];
  while (own.size >= LEAST_PIECES && twins.length < MOST_TWINS) {
    const stretches = left.map(({ line }) =>
      left.filter((other) => isIn({ line, endLine: line + spanOf(part) }, other.line)),
    );
    const sharedBy = (stretch: typeof pieces): number => new Set(stretch.map(({ key }) => key)).size;
    const best = maxBy(stretches, sharedBy) ?? [];
    if (sharedBy(best) < LEAST_SHARE * own.size) break;
    twins.push({ line: best[0]?.line ?? 0, endLine: best.at(-1)?.line });
    left = left.filter((piece) => !best.includes(piece));
  }
  return twins.sort((a, b) => a.line - b.line);
}
