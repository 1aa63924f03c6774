// What the three coupling tools have in common.

import {
  type CouplingConfig,
  type CouplingFinding,
  type CouplingResult,
  couplingConfigSchema,
  couplingResultSchema,
  sharedAsText,
  sitesAsText,
  unreadRemarks,
} from "@x/assess-coupling";
import { countOf, firstOf, placeName } from "@x/core";
import { z } from "zod";

const UNRESOLVED_SHOWN = 3;
const REMARKS_SHOWN = 10;

export const refInput = {
  base: z.string().min(1).optional().describe("A git ref. The change is taken from the merge base with it."),
  head: z.string().min(1).optional().describe("A git ref to read. Default: the work tree, uncommitted work included."),
};

const { components, relationships } = couplingConfigSchema.shape;

export const judgmentInput = {
  components: components
    .unwrap()
    .unwrap()
    .optional()
    .describe(
      "What you know of components, by folder, in place of the estimates. Added to poise.yaml's for this call.",
    ),
  relationships: relationships
    .unwrap()
    .unwrap()
    .optional()
    .describe("Coupling that you saw and the code does not show. Added to poise.yaml's for this call."),
};

type Judgments = Pick<CouplingConfig, "components" | "relationships">;

/** The config's output folder is left out: no tool writes a report. Nor does one read above the server's root. */
export function withJudgments(
  { output: _, ...config }: CouplingConfig = {},
  call: Judgments,
): Omit<CouplingConfig, "output"> {
  const declared = Object.entries(call.components ?? {}).map(([path, settings]) => [
    path,
    { ...config.components?.[path], ...settings },
  ]);
  return {
    ...config,
    folderOnly: true,
    components: { ...config.components, ...Object.fromEntries(declared) },
    relationships: [...(config.relationships ?? []), ...(call.relationships ?? [])],
  };
}

export const findingSchema = couplingResultSchema.shape.findings.element;
const { strength, distance, volatility } = findingSchema.shape;

export const levelsOutput = {
  strength: strength.shape.level,
  distance: distance.shape.level,
  volatility: volatility.shape.level,
  estimated: z
    .array(z.string())
    .optional()
    .describe("Which of strength, distance and volatility are guesses, for you to judge."),
};

export function levelsOf(
  pair: CouplingFinding | CouplingResult["relationships"][number],
): z.input<z.ZodObject<typeof levelsOutput>> {
  const estimated = (["strength", "distance", "volatility"] as const).filter(
    (name) => pair[name].source === "estimated",
  );
  return {
    strength: pair.strength.level,
    distance: pair.distance.level,
    volatility: pair.volatility.level,
    estimated: estimated.length > 0 ? estimated : undefined,
  };
}

export const briefFindingSchema = findingSchema
  .pick({ id: true, severity: true, confidence: true, from: true, to: true, summary: true, proposal: true })
  .extend({
    ...levelsOutput,
    shared: z
      .array(z.string())
      .describe("What is shared and where. The last place is the one that owns it. The explain tool has it all."),
  });

export function briefFinding(finding: CouplingFinding): z.input<typeof briefFindingSchema> {
  const { id, severity, confidence, from, to, summary, proposal } = finding;
  return { id, severity, confidence, from, to, summary, proposal, ...levelsOf(finding), shared: sharedAsText(finding) };
}

export const violationsOutput = z
  .array(
    couplingResultSchema.shape.violations
      .unwrap()
      .element.pick({ id: true, rule: true, forbidden: true, summary: true, proposal: true })
      .extend({ sites: z.array(z.string()) }),
  )
  .optional()
  .describe("Imports that break a rule on boundaries. A new one that is forbidden requests changes.");

export function briefViolations(
  violations: CouplingResult["violations"] = [],
): NonNullable<z.input<typeof violationsOutput>> {
  return violations.map((violation) => {
    const { id, rule, forbidden, summary, proposal } = violation;
    return { id, rule, forbidden, summary, proposal, sites: sitesAsText(violation) };
  });
}

export const changeOutput = z
  .object({
    base: z.string(),
    head: z.string(),
    files: z.int(),
    removed: z.array(z.string()).describe("The ids of findings that the change lessens or removes."),
    oneSidedEdits: z.array(z.string()).describe("The places that the change left behind, the surest first."),
    integrations: z.array(z.string()).describe("The pairs of components between which it adds or edits something."),
  })
  .optional();

export function briefChange({ change }: CouplingResult): z.input<typeof changeOutput> {
  if (!change) return undefined;
  const edits = change.oneSidedEdits.map(
    (edit) =>
      `[${edit.confidence}] ${edit.difference} (changed at ${placeName(edit.edited)}, but not at ${placeName(edit.untouched)})`,
  );
  return {
    base: change.base.name,
    head: change.head.name,
    files: change.files.length,
    removed: firstOf(
      change.removed.map(({ id }) => id),
      REMARKS_SHOWN,
    ),
    oneSidedEdits: firstOf(edits, REMARKS_SHOWN),
    integrations: firstOf(
      (change.integrations ?? []).map(({ from, to, subjects }) => `${from} → ${to}: ${subjects.join(", ")}`),
      REMARKS_SHOWN,
    ),
  };
}

export function coverageOf(result: CouplingResult): string {
  const { sourceFiles, setAside, unresolvedImports } = result.coverage;
  const aside = setAside.map(({ role, files }) => `${files} ${role}`).join(", ") || "none";
  const places = firstOf(unresolvedImports.map(placeName), UNRESOLVED_SHOWN).join(", ") || "none";
  const scope = `${countOf(sourceFiles, "source file")} in scope. Files set aside: ${aside}. Unresolved imports: ${places}.`;
  return [scope, ...unreadRemarks(result)].join(" ");
}
