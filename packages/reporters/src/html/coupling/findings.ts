import { countOf } from "@x/core";
import { COUPLING_RULES } from "../../rules/coupling.js";
import { filterable } from "../filters.js";
import { anchorOf, permalink } from "../links.js";
import { type Content, capitalized, code, html, type Markup, prose } from "../markup.js";
import { badge, collapsed, facts, list } from "../parts.js";
import { type Audit, facetsOf, hasDrifted, type RankedFinding, TONES } from "./audit.js";
import { sharedCode, sharedPlaces } from "./shared-code.js";

const SUBJECTS_OPEN = 2;
const SUBJECTS_WITH_CODE = 12;
/** A change is read from top to bottom, and an audit is searched. */
const OPEN_IN_A_CHANGE = 3;

/** A leading finding in brief. */
export function leadCard({ rank, anchor, severity, mechanism, summary, shared }: RankedFinding): Markup {
  const drifted = shared.find(({ difference }) => difference);
  return html`<li class="card">
    <h3><span class="rank">${rank}</span> ${COUPLING_RULES.ruleOf(mechanism).title} ${badge(severity, TONES[severity])}</h3>
    <p>${prose(summary)}.</p>
    ${drifted?.difference && html`<p class="hint">${code(drifted.subject)}: ${prose(drifted.difference)}.</p>`}
    <a href="#${anchor}">See the code and what to do</a>
  </li>`;
}

/** A finding's number, in the colour of its severity. */
export function findingLink({ rank, anchor, severity, summary }: RankedFinding): Markup {
  return html`<a class="number ${TONES[severity]}" href="#${anchor}" aria-label="Finding ${rank}, ${severity}" title="${summary.replaceAll("`", "")}">${rank}</a>`;
}

export function findingEntry(finding: RankedFinding, audit: Audit): Markup {
  const { rank, id, anchor, includes = [], severity, summary, proposal, test, shared, coChanges, confidence } = finding;
  // Those that differ come first, and are not folded away.
  const drifted = shared.filter(({ difference }) => difference).length;
  const open = Math.min(Math.max(SUBJECTS_OPEN, drifted), SUBJECTS_WITH_CODE);
  const dimensions = (["strength", "distance", "volatility"] as const).map((name): [string, Content] => {
    const { level, source, reason } = finding[name];
    return [capitalized(name), html`<b>${level}</b> <span class="hint">(${source})</span>: ${prose(reason)}`];
  });
  const withCode = shared.slice(0, SUBJECTS_WITH_CODE).map((item) => sharedCode(item, audit));
  const further = [withCode.slice(open), list(shared.slice(SUBJECTS_WITH_CODE).map(sharedPlaces))];
  const isOpen = rank <= (audit.result.change ? OPEN_IN_A_CHANGE : 1);
  const facets = facetsOf(audit.pathsOf(finding), [finding], [finding]);
  return html`<details class="entry" id="${anchor}" data-also="${includes.map(anchorOf).join(" ")}" ${filterable(facets, "counted")} ${isOpen && html`open`}>
    <summary>
      <span class="rank">${rank}</span>${badge(severity, TONES[severity])}<span class="title">${prose(summary)}</span>
      ${hasDrifted(finding) && badge("copies differ", "plain")}
    </summary>
    <div>
      ${permalink(anchor, id)}
      ${facts([
        ["What to do", prose(proposal)],
        ["How to test it", prose(test)],
      ])}
      ${withCode.slice(0, open)}
      ${shared.length > open && collapsed(`${shared.length - open} more that they share`, further)}
      ${facts([
        ...dimensions,
        ["Confidence", confidence],
        ["History", Boolean(coChanges) && `Both ends changed together in ${countOf(coChanges ?? 0, "recent commit")}.`],
      ])}
    </div>
  </details>`;
}
