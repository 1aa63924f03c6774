import { covers, type Evidence, groupBy, sumOf } from "@x/core";
import { commitsPaidFor } from "../../findings/score.js";
import { countCommits } from "../../history/cost.js";
import type { Project } from "../../project/project.js";
import { unique } from "../../support/collections.js";
import type { Draft } from "../draft.js";
import type { Mend } from "./mend.js";

const LEAST_JOINT_COMMITS = 3;
/** So many repeated lines in a costly file are worth a modest step before commits have had to edit them twice. */
const MANY_LINES = 30;
/** To spare fewer makes a modest step, however often they were edited. */
const FEW_LINES = 20;

/** The drafts that merge places, one of them in `file`, which commits kept having to edit together or may soon have to. */
export function mergesIn(project: Project, file: string, drafts: readonly Draft[]): Mend[] {
  const merges = drafts.filter(
    // The first finding is the one that the step's cause tells of.
    ({ stage, findings }) => stage === "merge" && findings[0]?.evidence.some((site) => site.file === file),
  );
  return merges.flatMap((draft) => {
    const commits = unique(draft.findings.flatMap((finding) => commitsPaidFor(project, finding)));
    // An exact clone within the merged places goes with them.
    const inside = merges.filter(
      (other) => other !== draft && sitesOf(other).every((site) => sitesOf(draft).some((outer) => covers(outer, site))),
    );
    const mend = { ...draft, commits, replaces: [draft, ...inside] };
    const isClone = draft.findings.every(({ detector }) => detector === "duplication");
    const spared = sumOf(draft.outcomes, ({ reduction }) => reduction);
    if (commits.length >= LEAST_JOINT_COMMITS) return { ...mend, isModest: isClone && spared < FEW_LINES };
    const isLarge = isClone && spared >= MANY_LINES;
    const edits = project.edits.at(sitesOf(draft));
    // A copy that nobody edits may be frozen on purpose.
    const isEachAlive = [...groupBy(sitesOf(draft), (site) => site.file).values()].every(
      (sites) => project.edits.at(sites).length > 0,
    );
    if (!isLarge || !isEachAlive) return [];
    const cause = draft.cost ? draft.cause : `${draft.cause} ${countCommits(edits)} edited one of the copies.`;
    return { ...mend, cause, commits: edits, isModest: true };
  });
}

const sitesOf = ({ findings }: Draft): Evidence[] => findings.flatMap(({ evidence }) => evidence);
