import { compareText } from "@x/core";
import type { DiscoveryResult } from "@x/improvement-discovery";
import { placeOf } from "../../places.js";
import { SMELL_RULES } from "../../rules/smells.js";
import { filterable, filterBar, noMatch, optionsOf } from "../filters.js";
import { permalink, withAnchors } from "../links.js";
import { type Content, code, html, joined, type Markup, prose } from "../markup.js";
import { badge, facts, section } from "../parts.js";
import { BANDS, stepLinks } from "./steps.js";

type Finding = DiscoveryResult["findings"][number];

/** A whole monorepo has thousands, and the page is about the plan. */
const MOST_OPEN = 300;
const MOST_QUESTIONS = 50;
const SITES_SHOWN = 12;

export function findingsSection({ findings, steps }: DiscoveryResult): Content {
  const stepsOf = ({ id }: Finding): number[] =>
    steps.filter((step) => step.findings.includes(id)).map(({ number }) => number);
  const open = findings.filter(({ status }) => status === "open");
  const questions = findings.filter(({ status }) => status === "question");
  const shown = [
    ...open.filter((finding, index) => index < MOST_OPEN || stepsOf(finding).length > 0),
    ...questions.slice(0, MOST_QUESTIONS),
  ];
  if (shown.length === 0) return undefined;
  const leftOut = open.length + questions.length - shown.length;
  const detectors = shown.map(({ detector }) => detector).sort(compareText);
  const filters = [
    { name: "priority", label: "Priority", options: optionsOf(shown.map(bandOf)) },
    { name: "kind", label: "Kind", options: optionsOf(detectors, (id) => SMELL_RULES.ruleOf(id).title) },
    { name: "step", label: "Step", options: steps.map(({ number }) => [number, `Step ${number}`] as const) },
  ];
  const hint = ["The highest priority first. ", leftOut > 0 && [`${leftOut} more are in `, code("--format json"), "."]];
  return html`<div>
    ${filterBar("Findings", "findings", filters)}
    ${section("findings", "Findings", hint, [withAnchors(shown, ({ id }) => id).map((finding) => entry(finding, stepsOf(finding))), noMatch()])}
  </div>`;
}

function bandOf({ band, status }: Finding): string {
  return band ?? status;
}

function entry(finding: Finding & { anchor: string }, steps: readonly number[]): Markup {
  const { id, anchor, band, detector, message, proposal, evidence, priority, impact, risk } = finding;
  const sites = (evidence.length > 0 ? evidence : [finding]).map((site) => code(placeOf(site)));
  const more = sites.length > SITES_SHOWN && ` and ${sites.length - SITES_SHOWN} more`;
  return html`<details class="entry" id="${anchor}" ${filterable({ priority: [bandOf(finding)], kind: [detector], step: steps }, "counted")}>
    <summary>
      ${badge(bandOf(finding), band ? BANDS[band] : "plain")}<span class="title">${prose(message)}</span>
      <span class="rank">${SMELL_RULES.ruleOf(detector).title}</span>
    </summary>
    <div>${permalink(anchor, id)}${facts([
      ["What to do", prose(proposal)],
      ["Where", [joined(sites.slice(0, SITES_SHOWN), ", "), more]],
      ["Priority", priority && `${priority}, from an impact of ${impact} and a risk of ${risk}`],
      ["Planned in", stepLinks(steps)],
    ])}</div>
  </details>`;
}
