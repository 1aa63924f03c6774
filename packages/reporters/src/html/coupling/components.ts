import { posix } from "node:path";
import { compareText, countOf, groupBy } from "@x/core";
import { filterable } from "../filters.js";
import { type Content, code, html, joined, type Markup, prose } from "../markup.js";
import { badge, collapsed, facts, section, table } from "../parts.js";
import { type Audit, type Component, facetsOf, type Relationship, TONES, toneOf } from "./audit.js";
import { componentControl } from "./map.js";

/** Every component by folder, which stays readable at sizes where a drawing does not. */
export function componentsSection(audit: Audit): Markup {
  const folders = [...groupBy(audit.paths, posix.dirname)].sort(([a], [b]) => compareText(a, b));
  const rows = folders.map(
    ([folder, paths]) => html`<dt>${folder}/</dt><dd>${paths.map((path) => chip(path, audit))}</dd>`,
  );
  const components = new Map(audit.result.components.map((component) => [component.path, component]));
  return section(
    "components",
    "Components",
    "Choose one to see its neighbours and its findings. A number counts findings.",
    [
      html`<div class="card"><dl class="folders">${rows}</dl></div>`,
      audit.paths.map((path) => panel(path, components.get(path), audit)),
      audit.result.relationships.length > 0 && collapsed("Table of integrations", integrationTable(audit)),
    ],
  );
}

function chip(path: string, audit: Audit): Markup {
  const findings = audit.findingsAt(path);
  const count = findings.length > 0 && html` <b>${findings.length}</b>`;
  return html`<button type="button" class="chip ${toneOf(findings)}" title="${path}" ${componentControl(path, audit)}>${posix.basename(path)}${count}</button>`;
}

function panel(path: string, component: Component | undefined, audit: Audit): Markup {
  const { relationships } = audit.result;
  const names = (paths: readonly string[]): Content => paths.length > 0 && joined(paths.map(code), " ");
  const links = audit
    .findingsAt(path)
    .map(({ rank }) => html`<a href="#finding-${rank}" aria-label="Finding ${rank}">${rank}</a>`);
  const { files, name, runtime, context, teams = [], volatility } = component ?? {};
  const traits = [name, files !== undefined && countOf(files, "file"), runtime, context, ...teams].filter(Boolean);
  return html`<div class="card panel" data-component="${audit.keyOf(path)}" hidden>
    <h3>${path} <span class="hint">${traits.join(" · ")}</span></h3>
    ${facts([
      [
        "Volatility",
        volatility && html`<b>${volatility.level}</b> (${volatility.source}): ${prose(volatility.reason)}`,
      ],
      ["Depends on", names(relationships.filter(({ from }) => from === path).map(({ to }) => to))],
      ["Used by", names(relationships.filter(({ to }) => to === path).map(({ from }) => from))],
      ["Findings", links.length > 0 ? joined(links, ", ") : "none"],
    ])}
  </div>`;
}

function integrationTable(audit: Audit): Markup {
  const rows = audit.result.relationships.map((relationship) => {
    const { from, to, strength, distance, volatility, subjects } = relationship;
    return {
      cells: [
        from,
        to,
        strength.level,
        distance.level,
        `${volatility.level}${volatility.source === "estimated" ? " (est)" : ""}`,
        stateOf(relationship, audit),
        joined(subjects.slice(0, 3).map(code), " "),
      ],
      attributes: filterable(facetsOf(audit, relationship, audit.findingsOn(relationship)), "hidden"),
    };
  });
  return table("Integrations", ["From", "To", "Strength", "Distance", "Volatility", "State", "Through"], rows);
}

function stateOf(relationship: Relationship, audit: Audit): Markup {
  const [worst] = audit.findingsOn(relationship);
  if (worst) return html`<a href="#finding-${worst.rank}">${badge(worst.severity, TONES[worst.severity])}</a>`;
  return relationship.balanced ? badge("balanced", "good") : badge("unbalanced, no open finding", "plain");
}
