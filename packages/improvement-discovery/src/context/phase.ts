import { type Block, issueNumbersIn, proseOf, sentencesOf } from "./markdown.js";
import { type MetricRow, metricRowsOf } from "./metric-table.js";

/** What a phase's record says of an issue. */
export interface IssueClaim {
  state: "deferred" | "planned" | "done" | "dropped";
  /** Which sweep in a row that was, where the record counts them. */
  sweep?: number;
}

export interface PhaseRecord {
  number: number;
  file: string;
  /** It is in the history, not the roadmap under way. */
  isFinished: boolean;
  blocks: Block[];
  metrics: MetricRow[];
  claims: Map<number, IssueClaim>;
  deferred: string[];
}

export const PHASE_HEADING = /^(?:improvement roadmap\W+)?phase (\d+)\b/i;
const STEP_HEADING = /^\W*(step \w+|#\d+)/i;
const VERBS: readonly [RegExp, IssueClaim["state"]][] = [
  [/\b(closed?|closes|relabell?ed|label dropped)\b|-primary\b|another package/i, "dropped"],
  [/\b(adopted|scheduled|folded|filed by|new step)\b/i, "planned"],
  [/\b(deferred|out of scope|undecided)\b/i, "deferred"],
];

export function readPhase(number: number, file: string, blocks: Block[], isFinished: boolean): PhaseRecord {
  const claims = new Map<number, IssueClaim>();
  const deferred: string[] = [];
  for (const { headings, text, depth, isItem } of blocks) {
    const isStep = headings.some((heading) => STEP_HEADING.test(proseOf(heading)));
    if (depth !== undefined) {
      const state = text.includes("✅") ? "done" : "planned";
      if (STEP_HEADING.test(proseOf(text)))
        for (const issue of issueNumbersIn(proseOf(text))) claims.set(issue, { state });
    } else if (isItem && headings.some((heading) => /sweep/i.test(heading))) {
      for (const [issue, claim] of claimsIn(proseOf(text)))
        if (claims.get(issue)?.state !== "done") claims.set(issue, claim);
    } else if (isStep || headings.some((heading) => /deferred|non-goals/i.test(heading))) {
      deferred.push(...deferralsIn(text));
    }
  }
  return { number, file, isFinished, blocks, metrics: metricRowsOf(blocks), claims, deferred };
}

export function deferralsIn(markdown: string): string[] {
  return sentencesOf(markdown).filter((sentence) => /\bdeferred\b/i.test(sentence));
}

/** Only the numbers before a dash are a bullet's subjects. A second group may follow a semicolon. */
function claimsIn(bullet: string): [number, IssueClaim][] {
  const groups = [...bullet.matchAll(/(?:^|; )((?:#\d+(?:,? and |, ?)?)+) ?[—–-]+ /g)];
  return groups.flatMap((group, index) => {
    const said = bullet.slice(group.index + group[0].length, groups[index + 1]?.index).split(/: |\. /)[0] ?? "";
    // In "filed by …; deferred", the last clause is the verdict.
    const verdicts = said
      .replace(/\(.*?\)/g, "")
      .split("; ")
      .map(
        (clause) =>
          VERBS.map(([verb, state]) => ({ at: clause.search(verb), state }))
            .filter(({ at }) => at >= 0)
            .sort((a, b) => a.at - b.at)[0]?.state,
      );
    const state = verdicts.findLast(Boolean);
    const sweep = Number(/(\d+)(?:st|nd|rd|th) (?:consecutive )?sweep/.exec(said)?.[1]) || undefined;
    return state ? issueNumbersIn(group[1] ?? "").map((issue): [number, IssueClaim] => [issue, { state, sweep }]) : [];
  });
}
