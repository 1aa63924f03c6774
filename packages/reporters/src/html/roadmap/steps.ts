import { countOf, groupBy } from "@x/core";
import type { DiscoveryResult } from "@x/improvement-discovery";
import { SMELL_RULES } from "../../rules/smells.js";
import { drawGraph, type GraphEdge } from "../graph.js";
import { type Content, code, html, joined, type Markup, prose } from "../markup.js";
import { badge, card, facts, list, section, type Tone } from "../parts.js";

type Step = DiscoveryResult["steps"][number];

export const BANDS: Readonly<Record<Step["band"], Tone>> = {
  "must-fix": "bad",
  "should-fix": "warn",
  "nice-to-have": "mild",
  defer: "plain",
};

const SYMBOLS_SHOWN = 6;

export function stepLinks(numbers: readonly number[]): Content {
  const links = numbers.map((number) => html`<a href="#step-${number}">step ${number}</a>`);
  return links.length > 0 && joined(links, ", ");
}

export function orderSection({ steps, tracks, batches, releaseVehicle }: DiscoveryResult): Markup {
  const nodes = steps.map(({ number, title, band, priority }) => ({
    // The paths in a title would crowd out what the step does.
    name: title.replace(/`[^`]*\/([^`/]+)`/g, "$1").replaceAll("`", ""),
    caption: `Step ${number} · priority ${priority}`,
    description: `Step ${number}: ${title.replaceAll("`", "")}`,
    tone: BANDS[band],
    href: `#step-${number}`,
  }));
  const edges = steps.flatMap(({ number, dependsOn, follows }, to) =>
    steps.flatMap((earlier, from): GraphEdge[] => {
      const isNeeded = dependsOn.includes(earlier.number);
      if (!isNeeded && !follows.includes(earlier.number)) return [];
      const description = `Step ${number} ${isNeeded ? "needs" : "follows"} step ${earlier.number}`;
      return [{ from, to, description, inWords: description, tone: "mild", dashed: !isNeeded }];
    }),
  );
  const groups = (all: DiscoveryResult["tracks"]): Content =>
    list(all.map(({ name, steps: members }) => [prose(name), ": ", stepLinks(members)]));
  return section(
    "order",
    "Order",
    edges.length > 0
      ? "Do the steps in the direction of the arrows. A dashed arrow only means that both edit the same file."
      : "No step waits for another.",
    [
      edges.length > 0 && card(drawGraph("Step dependencies", nodes, edges).drawing),
      card(
        facts([
          ["Can go on side by side", groups(tracks)],
          ["Ship together", groups(batches)],
          ["Starts a release", releaseVehicle !== undefined && stepLinks([releaseVehicle])],
        ]),
      ),
    ],
  );
}

export function stepEntry(step: Step): Markup {
  const { number, title, issue, band, priority, impact, risk, inputs, cause, causeSource, actions, probes } = step;
  const targets = [...groupBy(step.targets, ({ file }) => file)].map(([file, group]) => {
    const symbols = group.flatMap(({ symbol }) => symbol ?? []);
    const more = symbols.length > SYMBOLS_SHOWN && ` and ${countOf(symbols.length - SYMBOLS_SHOWN, "other")}`;
    return [code(file), symbols.length > 0 && [": ", joined(symbols.slice(0, SYMBOLS_SHOWN).map(code), ", "), more]];
  });
  const oneOrList = (items: readonly Content[]): Content => (items.length > 1 ? list(items) : items[0]);
  const score = (value: number, parts: readonly string[]): Markup =>
    html`<b>${value}</b> <span class="hint">(${prose(parts.join(", "))})</span>`;
  return html`<details class="entry" id="step-${number}" ${number === 1 && html`open`}>
    <summary>
      <span class="rank">${number}</span>${badge(band, BANDS[band])}
      <span class="title">${prose(title)}${issue !== undefined && ` (#${issue})`}</span>
      ${step.unconfirmed && badge("confirm first", "plain")}<span class="rank">priority ${priority}</span>
    </summary>
    <div>${facts([
      [
        "Cause",
        html`${prose(cause)} <span class="hint">(${causeSource === "inferred" ? (step.cost ? "from the history" : "guessed from the findings") : causeSource})</span>`,
      ],
      ["Evidence", oneOrList((step.cost?.examples ?? []).map(({ commit, subject }) => [code(commit), " ", subject]))],
      ["What to do", oneOrList(actions.map(prose))],
      ["Outcome", prose(step.outcome)],
      ["Where", oneOrList(targets)],
      ["Kind", step.smells.map(({ detector }) => SMELL_RULES.ruleOf(detector).title).join(", ")],
      ["Can it be done?", oneOrList(probes.map(({ result, detail }) => html`<b>${result}</b>: ${prose(detail)}`))],
      ["Needs", stepLinks(step.dependsOn)],
      ["Best after", stepLinks(step.follows)],
      ["Impact", score(impact, inputs.impact)],
      ["Risk", score(risk, inputs.risk)],
      ["Release", html`${step.release}; commit it as ${code(`${step.commitType}:`)}`],
    ])}</div>
  </details>`;
}
