import { nameOf } from "@x/codebase";
import { memoize } from "@x/core";
import type { Measures } from "../kinds/kind.js";
import { overlapOf } from "../support/compare.js";
import { nameKey } from "../support/prose.js";
import { createPartnerFinder, type Parts } from "./partners.js";
import type { CopySite, Likeness, Statement, Surroundings } from "./statement.js";

export interface Copy extends Omit<Likeness, "sites"> {
  copy: Statement;
  original: Statement;
  sites: readonly [copy: CopySite, original: CopySite];
  subject: string;
  /** How many statements the two files have in common, exactly. */
  inBothFiles: number;
}

export interface Copies {
  copies: Copy[];
  /** The statements that were compared with only a sample of their look-alikes. */
  sampled: Statement[];
}

/**
 * The copies of the statements in `files`, and the copies of those in turn. An audit starts from every file and a review
 * from the changed ones, so both find the same for the same statement.
 */
export function findCopies(files: readonly string[], repo: Surroundings, parts: Parts): Copies {
  const partnersOf = createPartnerFinder(repo, parts);
  const contentOf = memoize((file: string) => repo.statementsIn(file).flatMap(({ keys }) => keys.slice(0, 1)));
  const found: Copies = { copies: [], sampled: [] };
  const reached = new Set(files.flatMap(repo.statementsIn));
  for (const statement of reached) {
    const { others, isSample } = partnersOf(statement);
    if (isSample) found.sampled.push(statement);
    for (const other of others) {
      // A pair is listed when its copy has its turn.
      if (!parts.isOriginal(other, statement)) {
        if (!reached.has(other) && other.kind.compare(other, statement, repo)) reached.add(other);
        continue;
      }
      const likeness = statement.kind.compare(statement, other, repo);
      if (!likeness) continue;
      reached.add(other);
      const inBothFiles = overlapOf(contentOf(statement.file), contentOf(other.file)).shared.length;
      found.copies.push(toCopy(statement, other, likeness, inBothFiles, repo));
    }
  }
  return found;
}

function toCopy(
  copy: Statement,
  original: Statement,
  likeness: Likeness,
  inBothFiles: number,
  repo: Surroundings,
): Copy {
  const [ours, theirs] = [copy, original].map((end, index) => ({
    ...end.kind.siteOf(end),
    ...likeness.sites?.[index],
  })) as [CopySite, CopySite];
  // A default export, or a variable called `m`, goes by the other end's name or by its file's.
  const name = [theirs.symbol, ours.symbol].find((symbol) => symbol !== "default" && symbol.length > 2);
  return {
    ...likeness,
    copy,
    original,
    sites: [ours, theirs],
    subject: likeness.subject ?? name ?? nameOf(original.file),
    inBothFiles,
    measures: {
      ...likeness.measures,
      ...measureEnds(ours, theirs, repo),
      differs: likeness.difference !== undefined,
      copiedFile: inBothFiles >= 3,
    },
  };
}

/** The measures that copies of every kind have. */
function measureEnds(a: CopySite, b: CopySite, { isExported }: Surroundings): Measures {
  const stemOf = ({ file }: CopySite): string => nameKey(nameOf(file).replace(/\..*/, ""));
  return {
    identical: a.fingerprint === b.fingerprint,
    sameName: nameKey(a.symbol) === nameKey(b.symbol),
    sameFileName: stemOf(a) === stemOf(b),
    exported: Number(isExported(a)) + Number(isExported(b)),
  };
}
