// The parts of a roadmap, cut to what an assistant needs in order to judge them.
import { firstOf, placeName } from "@x/core";
import { type DiscoveryResult, discoveryResultSchema } from "@x/improvement-discovery";
import { z } from "zod";

const { steps, findings } = discoveryResultSchema.shape;
const strings = z.array(z.string());

const NAMES_SHOWN = 8;

export const briefStepSchema = steps.element
  .omit({ smells: true, inputs: true, band: true })
  .extend({ targets: strings, probes: strings });

export function briefStep(step: DiscoveryResult["steps"][number]): z.input<typeof briefStepSchema> {
  return {
    ...step,
    findings: firstOf(step.findings, NAMES_SHOWN),
    actions: firstOf(step.actions, NAMES_SHOWN),
    targets: firstOf(
      step.targets.map(({ file, symbol }) => (symbol ? `${file}#${symbol}` : file)),
      NAMES_SHOWN,
    ),
    probes: step.probes.map(({ result, detail }) => `${result}: ${detail}`),
  };
}

export const briefSmellSchema = findings.element
  .pick({
    id: true,
    kind: true,
    confirmed: true,
    message: true,
    proposal: true,
    impact: true,
    risk: true,
    priority: true,
  })
  .extend({ place: z.string(), evidence: strings, inputs: findings.element.shape.inputs });

/** `inFull` adds what the scores were made from, and nearly all of the evidence. */
export function briefSmell(
  finding: DiscoveryResult["findings"][number],
  inFull: boolean,
): z.input<typeof briefSmellSchema> {
  const { id, kind, confirmed, message, proposal, impact, risk, priority, inputs } = finding;
  const evidence = finding.evidence.map((site) => [placeName(site), site.symbol, site.note].filter(Boolean).join(" "));
  return {
    id,
    kind,
    confirmed,
    place: placeName(finding),
    message,
    proposal,
    impact,
    risk,
    priority,
    inputs: inFull ? inputs : undefined,
    evidence: firstOf(evidence, inFull ? 100 : 3),
  };
}
