import type { Codebase } from "@x/codebase";
import { code, countOf, PoiseError, parseOptions } from "@x/core";
import type { Claim, KnownFile } from "../claim.js";
import { resolveTarget } from "../kinds/declared/collect.js";
import { blocksOf } from "../kinds/declared/compare.js";
import { passageAt } from "../kinds/logic/index.js";
import { type Matches, type RelatedOptions, relatedOptionsSchema } from "../model.js";
import { readKnownFiles } from "../store/files.js";
import { findMatches, type Match } from "./matches.js";
import { requireFile } from "./place.js";

/** An editor or a compiler may add the column. */
const PLACE = /^(.*?)(?::(\d+)(?:-(\d+)|:\d+)?)?$/s;

/** What else must change with a file, or with some of its lines? Imports are left to the compiler. */
export async function related(input: RelatedOptions): Promise<Matches> {
  const { signal, onProgress, repo, ...options } = input;
  const settings = parseOptions(relatedOptionsSchema, options);
  const [, typed = "", first, last = first] = PLACE.exec(settings.place.trim()) ?? [];
  return findMatches(settings, { signal, onProgress, repo }, (view, codebase) => {
    const file = requireFile(typed, settings.dir, view, codebase);
    const claims = first ? claimsAt(file, Number(first), Number(last), typed) : file.claims;
    return { file, claims, known: declaredBy(file, claims, codebase), withinFile: first !== undefined };
  });
}

function claimsAt(file: KnownFile, first: number, last: number, typed: string): Claim[] {
  const lines = file.text.replace(/\n$/, "").split("\n").length;
  if (first < 1 || last < first || last > lines) {
    const asked = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    throw new PoiseError(
      "not-found",
      `"${typed}" has ${countOf(lines, "line")}, and no ${asked}.`,
      "Name a line in it, or the file alone.",
    );
  }
  return file.claims
    .filter(({ site: { line, endLine = line } }) => line <= last && first <= endLine)
    .map((claim) => (claim.kind === "logic" ? passageAt(claim, first, last) : claim));
}

function declaredBy(file: KnownFile, claims: readonly Claim[], codebase: Codebase): Match[] {
  const targets = blocksOf(file)
    .filter((block) => claims.includes(block))
    .flatMap(({ value }) =>
      value.targets.map((target) => ({
        label: target.label,
        path: resolveTarget(file.path, target, codebase.snapshot.has),
      })),
    );
  const files = readKnownFiles(
    codebase,
    targets.map(({ path }) => path),
  );
  return targets.flatMap(({ path, label }): Match[] => {
    const target = files.get(path);
    const site = (target && label && blocksOf(target).find(({ value }) => value.label === label)?.site) || { line: 1 };
    return target
      ? [
          {
            path,
            claim: { kind: "declared", site },
            strength: 1,
            reason: `is named by a ${code("LINT.ThenChange")} comment`,
          },
        ]
      : [];
  });
}
