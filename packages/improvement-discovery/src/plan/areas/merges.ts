import { covers, type Evidence, groupBy } from "@x/core";
import { commitsPaidFor } from "../../findings/score.js";
import { countCommits } from "../../history/cost.js";
import type { Project } from "../../project/project.js";
import { sumOf, unique } from "../../support/collections.js";
import type { Draft } from "../draft.js";
import type { Mend } from "./mend.js";

const LEAST_JOINT_COMMITS = 3;
/** So many repeated lines in a costly file are worth a modest step before commits have had to edit them twice. */
const MANY_LINES = 30;

/** The drafts that merge places, one of them in `file`, which commits kept having to edit together or may soon have to. */
export function mergesIn(project: Project, file: string, drafts: readonly Draft[]): Mend[] {
  const merges = drafts.filter(
    ({ stage, targets }) => stage === "merge" && targets.some((target) => target.file === file),
  );
  return merges.flatMap((draft) => {
    const commits = unique(draft.findings.flatMap((finding) => commitsPaidFor(project, finding)));
    // An exact clone within the merged places goes with them.
    const inside = merges.filter(
      (other) => other !== draft && sitesOf(other).every((site) => sitesOf(draft).some((outer) => covers(outer, site))),
    );
    const mend = { ...draft, commits, replaces: [draft, ...inside] };
    if (commits.length >= LEAST_JOINT_COMMITS) return mend;
    const isLarge =
      draft.findings.every(({ detector }) => detector === "duplication") &&
      sumOf(draft.outcomes, ({ reduction }) => reduction) >= MANY_LINES;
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
