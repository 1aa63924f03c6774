import { escapeTerminal } from "@x/core";
import { VOLATILITY_OF_SUBDOMAIN } from "../model/balance.js";
import { SUBDOMAINS, type Subdomain } from "../model/levels.js";
import type { CouplingResult } from "../result.js";

/** A component whose subdomain is a guess that the severity of some findings rests on. */
export interface SubdomainQuestion {
  path: string;
  estimate: Subdomain;
  reason: string;
  findings: number;
}

function estimateOf({ volatility }: CouplingResult["components"][number]): Subdomain {
  return SUBDOMAINS.find((subdomain) => VOLATILITY_OF_SUBDOMAIN[subdomain] === volatility.level) ?? "supporting";
}

/** The questions worth a person's time, the most telling first. */
export function subdomainQuestions({ components, findings }: CouplingResult): SubdomainQuestion[] {
  return components
    .map((component) => ({
      path: component.path,
      estimate: estimateOf(component),
      reason: component.volatility.reason,
      findings: findings.filter(({ to, volatility }) => to === component.path && volatility.source === "estimated")
        .length,
    }))
    .filter((question) => question.findings > 0)
    .sort((a, b) => b.findings - a.findings);
}

/** A poise.yaml from an audit. Only `answers` are declared: an estimate stays a comment until a person stands by it. */
export function renderStarterConfig(
  result: CouplingResult,
  answers: ReadonlyMap<string, Subdomain> = new Map(),
): string {
  const components = result.components.flatMap((component) => {
    const { path, files, runtime, volatility } = component;
    const answer = answers.get(path);
    const key = /^[a-z][\w./-]*$/i.test(path) ? path : escapeTerminal(JSON.stringify(path));
    const note = [`${files} ${files === 1 ? "file" : "files"}`, runtime, !answer && volatility.reason]
      .filter(Boolean)
      .join("; ");
    return [
      `    # ${escapeTerminal(note)}`,
      `    ${answer ? "" : "# "}${key}: { subdomain: ${answer ?? estimateOf(component)} }`,
    ];
  });
  return `# Settings for Poise. All are optional.
assess-coupling:
  # The components that were inferred, with their estimated subdomains. Take the # off a line to declare it.
  # core changes often, so imbalances in it are critical; supporting makes them significant, generic tolerable.
  # Other keys: context, team, runtime (browser or server), tables, volatility, accidental.
  components:
${components.join("\n")}

  # Files and folders to set aside, beyond tests, examples, scripts and generated code.
  # ignore: ["packages/legacy"]

  # Findings to live with.
  # accept:
  #   - { id: "private-import:apps/web:packages/core", reason: Goes away with the new checkout. }
`;
}
