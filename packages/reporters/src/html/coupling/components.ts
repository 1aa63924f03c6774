import { posix } from "node:path";
import { compareText, groupBy } from "@x/core";
import { setsFilters } from "../filters.js";
import { anchorOf } from "../links.js";
import { html, type Markup } from "../markup.js";
import { section } from "../parts.js";
import { type Audit, toneOf } from "./audit.js";

/** Every component by folder, which stays readable at sizes where a drawing does not. */
export function componentsSection(audit: Audit): Markup {
  const folders = [...groupBy(audit.paths, posix.dirname)].sort(([a], [b]) => compareText(a, b));
  const rows = folders.map(
    ([folder, paths]) => html`<dt>${folder}/</dt><dd>${paths.map((path) => chip(path, audit))}</dd>`,
  );
  return section(
    "components",
    "Components",
    "Open one to see its neighbours, what is inside it, and its findings.",
    html`<div class="card"><dl class="folders">${rows}</dl></div>`,
  );
}

/** For a control that opens a component in place of the map. */
export function opens(path: string): Markup {
  return setsFilters({ component: anchorOf(path) });
}

export function nameOf(path: string): string {
  return path === "." ? "(root)" : path;
}

function chip(path: string, audit: Audit): Markup {
  const findings = audit.findingsAt(path);
  const count =
    findings.length > 0 && html` <b>${findings.length}\u00a0${findings.length > 1 ? "findings" : "finding"}</b>`;
  return html`<button type="button" class="chip ${toneOf(findings)}" title="${path}" ${opens(path)}>${posix.basename(nameOf(path))}${count}</button>`;
}
