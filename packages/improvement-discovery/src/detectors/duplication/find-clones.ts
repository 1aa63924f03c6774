import type { Fingerprint, Run } from "../../facts/clones.js";
import { addTo, type Some, spanOf, sumOf } from "../../support/collections.js";

export interface Copy {
  file: string;
  line: number;
  endLine: number;
}

interface Window {
  file: string;
  statements: readonly Fingerprint[];
  start: number;
  end: number;
}

export interface CloneLimits {
  tokens: number;
  lines: number;
  copies: number;
  /** Whether a whole function body needs only `lines`. */
  wholeBodies: boolean;
  /** The share of logic below which code is a table of data. */
  logicShare: number;
}

/**
 * Groups of identical statement sequences, the longest first. Each statement starts one window, just long enough to
 * count; equal windows meet in an index and are then grown.
 */
export function findClones(runsByFile: Iterable<[string, readonly Run[]]>, limits: CloneLimits): Some<Copy>[] {
  const index = new Map<number, Window[]>();
  for (const [file, runs] of runsByFile) {
    for (const { statements, body } of runs) {
      for (let start = 0; start < statements.length; start++) {
        const window = windowAt(statements, start, limits, limits.wholeBodies && body === true && start === 0);
        if (window) addTo(index, window.key, { file, statements, start, end: window.end });
      }
    }
  }

  const groups = [...index.values()]
    .filter(({ length }) => length >= limits.copies)
    .flatMap((windows) => (continuesAnother(windows) ? [] : [grow(windows)]))
    .sort((a, b) => spanOf(b[0] as Copy) - spanOf(a[0] as Copy));
  const taken = new Map<string, Copy[]>();
  const overlaps = (copy: Copy, others: readonly Copy[] = []): boolean =>
    others.some(({ file, line, endLine }) => file === copy.file && line <= copy.endLine && copy.line <= endLine);
  return groups.flatMap((group): Some<Copy>[] => {
    const copies = group.filter((copy, at) => at === 0 || !overlaps(copy, group.slice(at - 1, at)));
    const fresh = copies.filter((copy) => !overlaps(copy, taken.get(copy.file)));
    if (copies.length < limits.copies || fresh.length === 0) return [];
    for (const copy of fresh) addTo(taken, copy.file, copy);
    // A further copy of a piece that is already reported needs only one of those to compare with.
    const reported = copies.filter((copy) => !fresh.includes(copy)).slice(0, Math.max(1, limits.copies - fresh.length));
    return [[...fresh, ...reported] as Some<Copy>];
  });
}

function windowAt(
  statements: readonly Fingerprint[],
  start: number,
  limits: CloneLimits,
  isBody: boolean,
): { key: number; end: number } | undefined {
  let [hash, tokens, logic] = [0, 0, 0];
  for (let end = start; end < statements.length; end++) {
    const [ownHash, ownTokens, ownLogic, , endLine] = statements[end] as Fingerprint;
    if (ownTokens === 0) return undefined;
    hash = Math.imul(hash, 31) + ownHash;
    tokens += ownTokens;
    logic += ownLogic;
    const isLongEnough = tokens >= limits.tokens || (isBody && end === statements.length - 1);
    if (!isLongEnough || endLine - (statements[start] as Fingerprint)[3] + 1 < limits.lines) continue;
    // With the size beside the 32 bits of the hash, a chance match is out of reach.
    return logic >= limits.logicShare * tokens ? { key: tokens * 2 ** 32 + (hash >>> 0), end: end + 1 } : undefined;
  }
  return undefined;
}

function agreeAt(windows: readonly Window[], position: (window: Window) => number): boolean {
  const [first, ...rest] = windows.map((window) => window.statements[position(window)]);
  return first !== undefined && first[1] > 0 && rest.every((statement) => statement?.[0] === first[0]);
}

/** Growing only the window that a clone starts with keeps the work linear. */
function continuesAnother(windows: readonly Window[]): boolean {
  const hasLogicBefore = (windows[0]?.statements[windows[0].start - 1]?.[2] ?? 0) > 0;
  return hasLogicBefore && agreeAt(windows, ({ start }) => start - 1);
}

function grow(windows: readonly Window[]): Copy[] {
  const [first, second] = windows;
  // Copies in one block must not grow into each other.
  const room = first && first.statements === second?.statements ? second.start - first.end : Number.POSITIVE_INFINITY;
  let more = 0;
  while (more < room && agreeAt(windows, ({ end }) => end + more)) more++;
  return windows.map(({ file, statements, start, end }) => ({
    file,
    line: (statements[start] as Fingerprint)[3],
    endLine: (statements[end + more - 1] as Fingerprint)[4],
  }));
}

/** The lines that would go if each clone stood once. */
export function surplusLines(clones: readonly Some<Copy>[]): number {
  return sumOf(clones, (copies) => sumOf(copies.slice(1), spanOf));
}
