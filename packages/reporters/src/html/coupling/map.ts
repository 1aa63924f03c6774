import { posix } from "node:path";
import { countOf } from "@x/core";
import { filterable, setsFilters } from "../filters.js";
import { drawGraph, type GraphEdge, type GraphNode } from "../graph.js";
import { html, type Markup } from "../markup.js";
import { section } from "../parts.js";
import { type Audit, facetsOf, type Relationship, toneOf } from "./audit.js";

/** Past these, a drawing is a tangle: first the balanced relationships go, then the mildest. */
const MOST_EDGES_IN_ALL = 16;
const MOST_EDGES = 24;
const FRAME = { width: 810, height: 560 };

export function mapSection(audit: Audit): Markup {
  const { relationships } = audit.result;
  const rankOf = (relationship: Relationship): number => audit.findingsOn(relationship)[0]?.rank ?? 0;
  const flagged = relationships.filter(rankOf).sort((a, b) => rankOf(a) - rankOf(b));
  const shown = relationships.length <= MOST_EDGES_IN_ALL ? relationships : flagged.slice(0, MOST_EDGES);
  const paths = [...new Set(shown.flatMap(({ from, to }) => [from, to]))];
  const drawing = (): Markup =>
    drawGraph(
      "Component map",
      paths.map((path) => nodeOf(path, audit)),
      shown.map((relationship) => edgeOf(relationship, paths, audit)),
      FRAME,
    );
  const choice = shown.length < flagged.length ? `the worst of ${flagged.length} with findings` : "those with findings";
  const extent =
    shown.length < relationships.length && `${shown.length} of ${relationships.length} integrations: ${choice}. `;
  if (shown.length === 0) {
    const text = `No integration has a finding, and ${relationships.length} are too many to draw. Choose a component below to see its own.`;
    return section("map", "Map", false, html`<p class="card">${text}</p>`);
  }
  const hint = [extent, "An arrow points at the owner", flagged.length > 0 ? ", and its numbers are findings." : "."];
  return section("map", "Map", hint, html`<div class="card">${drawing()}</div>`);
}

/** A component fades unless it is the chosen one or its neighbour. */
export function componentControl(path: string, audit: Audit): Markup {
  const neighbours = audit.result.relationships.flatMap(({ from, to }) =>
    from === path ? to : to === path ? from : [],
  );
  const facets = { component: [...new Set([path, ...neighbours])].map(audit.keyOf) };
  return html`${setsFilters({ component: audit.keyOf(path) })} ${filterable(facets, "dimmed")}`;
}

function nodeOf(path: string, audit: Audit): GraphNode {
  const findings = audit.findingsAt(path);
  const folder = posix.dirname(path);
  return {
    name: posix.basename(path),
    caption: folder === "." ? "" : `${folder.length > 28 ? `…${folder.slice(-27)}` : folder}/`,
    description: `${path}: ${countOf(findings.length, "finding")}`,
    tone: toneOf(findings),
    attributes: componentControl(path, audit),
  };
}

function edgeOf(relationship: Relationship, paths: readonly string[], audit: Audit): GraphEdge {
  const { from, to, strength, distance } = relationship;
  const findings = audit.findingsOn(relationship);
  const ranks = findings.map(({ rank }) => rank);
  const text = ranks.length > 3 ? `${ranks.slice(0, 2).join(", ")} +${ranks.length - 2}` : ranks.join(", ");
  const flagged = findings.map(({ rank, severity }) => `; finding ${rank}, ${severity}`).join("");
  return {
    from: paths.indexOf(from),
    to: paths.indexOf(to),
    description: `${from} to ${to}: ${strength.level} strength, ${distance.level} distance${flagged}`,
    tone: toneOf(findings),
    label: text ? { text, href: `#finding-${ranks[0]}` } : undefined,
    attributes: filterable(facetsOf(audit, relationship, findings), "dimmed"),
  };
}
