import {
  type Component,
  type FactCache,
  type Guest,
  type History,
  type RoleOptions,
  readCodebase,
  type Snapshot,
} from "@x/codebase";
import { compareText, memoize, once, type RunControls } from "@x/core";
import type { Library } from "@x/knowledge";
import type { Adoption } from "../context/adoption.js";
import { normalFolder } from "../context/declarations.js";
import { componentOfPart } from "../context/modules.js";
import type { Reach } from "../context/reach.js";
import { declaredFolders, type Survey, surveyCodebase } from "../context/survey.js";
import { homeFor } from "../detectors/copies/home.js";
import { COLLECTORS, findLinks } from "../detectors/index.js";
import { createDistanceMeasure } from "../dimensions/distance.js";
import { createVolatilityGauge, entitiesOf } from "../dimensions/volatility.js";
import { DEFAULT_SEVERITY, type SeverityCriteria, weigh } from "../model/balance.js";
import type { Confidence, Score } from "../model/levels.js";
import { type Link, pathsOf } from "../model/link.js";
import type { Treatment } from "../model/treatments.js";
import type { Settings } from "../options.js";
import { treatCopies } from "../treatments/copies.js";
import { itemId, join } from "./ids.js";
import { toPieces } from "./pieces.js";

const OF_LAYOUT: Score["volatility"] = {
  level: "medium",
  source: "estimated",
  reason: "the owner is volatile, but only its file layout is shared",
};

export interface ScoredLink extends Link {
  score: Score;
  confidence: Confidence;
  /** `to` builds on `from`, so that `from` cannot use what `to` offers without a cycle. */
  upward?: boolean;
  /** Absent for a link that is balanced, or no finding for another reason. */
  verdict?: ReturnType<typeof weigh>;
}

/** The links of one snapshot. Each is scored when it is asked for, since a review needs the scores of few. */
export interface Assessment {
  survey: Survey;
  links: readonly Link[];
  judge(link: Link): ScoredLink;
  /** All of them, with the ids that they are shown under. */
  scored(): ScoredLink[];
  volatilityOf: ReturnType<typeof createVolatilityGauge>;
  /** The same link, judged under another treatment or under none. */
  treated(link: ScoredLink, treatment?: Treatment): ScoredLink;
}

export interface Run {
  settings: Settings;
  adoption: Adoption;
  cache: FactCache;
  controls: RunControls;
  /** The repo goes on above the folder, and is not read. */
  isCutOff: boolean;
}

export interface ChangeRun extends Run {
  library: Library;
  /** The commits up to the base. Absent for files in memory. */
  history?: Promise<History | undefined>;
}

export function rolesOf(settings: Settings): RoleOptions {
  return {
    ignore: settings.ignore?.map(normalFolder),
    product: settings.include?.map(normalFolder),
    // Naming a folder outright says that it is product code; a glob may catch anything.
    include: declaredFolders(settings)
      .filter((folder) => !folder.includes("*"))
      .concat(settings.area ?? []),
  };
}

export async function surveySnapshot(
  snapshot: Snapshot,
  { settings, adoption, cache, controls }: Run,
  guest?: Guest,
): Promise<Survey> {
  const codebase = await readCodebase(snapshot, {
    ...controls,
    guest,
    cache,
    worker: new URL("./worker.js", import.meta.url),
    ...rolesOf(settings),
    collectorsFor: ({ role }) => (role === "source" ? COLLECTORS : undefined),
  });
  controls.onProgress?.({ phase: "Judging" });
  return surveyCodebase(codebase, settings, adoption);
}

export async function assess(
  survey: Survey,
  { settings, adoption, controls }: Run,
  reach?: Reach,
): Promise<Assessment> {
  const links = treatCopies(survey, await findLinks(survey, controls, reach));
  const criteria: SeverityCriteria = { ...DEFAULT_SEVERITY };
  for (const key of Object.keys(criteria) as (keyof SeverityCriteria)[]) {
    criteria[key] = settings.severity?.[key] ?? adoption.severity[key] ?? criteria[key];
  }
  const hops = links.filter(({ mechanism }) => mechanism.kind === "hop");
  const distances = once(() => createDistanceMeasure(survey, hops));
  const volatilities = once(() => createVolatilityGauge(survey, hops));
  const hasEntities = memoize((owner: Component) => entitiesOf(survey, owner).length > 0);
  const withScore = (link: Link, score: Score): ScoredLink => {
    const { mechanism, confidence = mechanism.confidence ?? "high", treatment, difference } = link;
    // Copies that agree have broken nothing yet, and an owner without entities is taken for the core by its size alone.
    const needsDeclaration = mechanism.kind === "copy" ? !difference : !hasEntities(link.to);
    const verdict = weigh(score, { ...mechanism, confidence, treatment, needsDeclaration }, criteria);
    const upward = verdict && mechanism.kind !== "copy" && survey.buildsOn(link.to, link.from);
    return { ...link, score, confidence, verdict, upward };
  };
  const judge = memoize((link: Link): ScoredLink => {
    const { mechanism, from, to, origin } = link;
    const ofOwner = volatilities()(componentOfPart(to), origin.file);
    return withScore(link, {
      strength: { level: mechanism.strength, source: "observed", reason: mechanism.reason },
      distance: distances()(from, to),
      volatility: mechanism.layoutOnly && ofOwner.level === "high" ? OF_LAYOUT : ofOwner,
      ...link.score,
    });
  });
  return {
    survey,
    links,
    judge,
    scored: once(() => withJointIds(survey, links.map(judge))),
    volatilityOf: (owner, file) => volatilities()(owner, file),
    treated: (link, treatment) => withScore({ ...link, treatment }, link.score),
  };
}

function withJointIds(survey: Survey, links: ScoredLink[]): ScoredLink[] {
  for (const piece of toPieces(links.filter(({ mechanism, verdict }) => mechanism.kind === "copy" && verdict))) {
    const home = homeFor(survey, piece);
    for (const link of piece) link.home = home;
    join(piece, pathsOf(piece).sort(compareText).join(":"), piece.map(itemId));
  }
  join(
    links.filter(({ treatment, verdict }) => verdict && treatment?.kind === "house-style"),
    "house-style",
  );
  return links;
}
