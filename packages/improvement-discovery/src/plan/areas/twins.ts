import type { Passage } from "../../history/claims.js";
import type { Place } from "../../history/edits.js";
import type { Project } from "../../project/project.js";
import { maxBy, spanOf } from "../../support/collections.js";

type Piece = Passage["pieces"][number];

const LEAST_PIECES = 8;
const LEAST_SHARE = 0.75;
const MOST_TWINS = 3;

/** The other stretches of its file that are nearly the same as `part`. One function can serve them all. */
export function twinsOf({ claims }: Project, part: Required<Omit<Place, "symbol">>): Omit<Place, "file">[] {
  const isIn = ({ line, endLine = line }: Omit<Place, "file">, at: number): boolean => line <= at && at <= endLine;
  const pieces = claims.passages.filter(({ file }) => file === part.file).flatMap((passage) => passage.pieces);
  const own = new Set(pieces.filter(({ line }) => isIn(part, line)).map(({ key }) => key));
  let left = pieces.filter(({ key, line }) => own.has(key) && !isIn(part, line));
  const twins: Omit<Place, "file">[] = [];
  while (own.size >= LEAST_PIECES && twins.length < MOST_TWINS) {
    const stretchFrom = ({ line }: Piece): Piece[] => {
      const endLine = line + spanOf(part);
      return left.filter((other) => line <= other.line && other.line <= endLine);
    };
    const sharedBy = (stretch: readonly Piece[]): number => new Set(stretch.map(({ key }) => key)).size;
    // No stretch can hold more than all of them.
    if (sharedBy(left) < LEAST_SHARE * own.size) break;
    const best = maxBy(left.map(stretchFrom), sharedBy) ?? [];
    if (sharedBy(best) < LEAST_SHARE * own.size) break;
    twins.push({ line: best[0]?.line ?? 0, endLine: best.at(-1)?.line });
    left = left.filter((piece) => !best.includes(piece));
  }
  return twins.sort((a, b) => a.line - b.line);
}
