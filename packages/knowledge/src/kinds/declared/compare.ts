import { oncePer } from "@x/core";
import { claimsOf, type KnownFile } from "../../claim.js";
import { type Block, type BlockClaim, withoutDirectives } from "./collect.js";
import { findPassage, plainLines } from "./formatting.js";

export const blocksOf = (file: KnownFile | undefined): BlockClaim[] =>
  claimsOf<Block>(file, "declared").filter(({ role }) => role === "defines");

/** A block, with the version of the file that it stands in. */
export type PlacedBlock = readonly [block: BlockClaim, file: KnownFile];

/** Only a block in code that parses has it. */
export function syntaxOf([{ site }, file]: PlacedBlock): string | undefined {
  return claimsOf<string>(file, "declared").find(
    (claim) => claim.role === "restates" && claim.site.line === site.line + 1,
  )?.value;
}

/** They differ in formatting at most. */
export function isSameBlock(a: PlacedBlock, b: PlacedBlock): boolean {
  const [ours, theirs] = [syntaxOf(a), syntaxOf(b)];
  return ours !== undefined && theirs !== undefined ? ours === theirs : a[0].value.content === b[0].value.content;
}

const plainLinesOf = oncePer(({ text }: KnownFile) => plainLines(withoutDirectives(text)));

/** Whether `version` has the lines of a block whose comments are gone, with nothing put in at either end. */
export function keepsLines([{ site }, file]: PlacedBlock, version: KnownFile): boolean {
  const [old, current] = [plainLinesOf(file), plainLinesOf(version).filter(Boolean)];
  const content = old.slice(site.line - 1, site.endLine).join("");
  const [above, below] = [old.slice(0, site.line - 1).findLast(Boolean), old.slice(site.endLine).find(Boolean)];
  // Where the old neighbour is gone, the new one is an edit of that.
  const isPutIn = (line: string | undefined, neighbour: string | undefined): boolean =>
    line !== undefined && !old.includes(line) && (neighbour === undefined || current.includes(neighbour));
  return (
    content === "" ||
    findPassage(current, content).some(
      ([first, last]) => !isPutIn(current[first - 1], above) && !isPutIn(current[last + 1], below),
    )
  );
}
