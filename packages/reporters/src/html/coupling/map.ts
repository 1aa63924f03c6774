import { posix } from "node:path";
import { countOf } from "@x/core";
import { filterable, setsFilters } from "../filters.js";
import { drawGraph, type GraphEdge, type GraphNode } from "../graph.js";
import { html, type Markup } from "../markup.js";
import { card, section } from "../parts.js";
import { type Audit, facetsOf, type Relationship, toneOf } from "./audit.js";

/** Past these, a drawing is a tangle: first the balanced relationships go, then the mildest. */
const MOST_EDGES_IN_ALL = 16;
const MOST_EDGES = 24;
const FEWEST_EDGES = 8;
const FRAME = { width: 810, height: 560 };

export function mapSection(audit: Audit): Markup {
  const { relationships } = audit.result;
  const rankOf = (relationship: Relationship): number => audit.findingsOn(relationship)[0]?.rank ?? 0;
  const flagged = relationships.filter(rankOf).sort((a, b) => rankOf(a) - rankOf(b));
  const isSmall = relationships.length <= MOST_EDGES_IN_ALL;
  if (!isSmall && flagged.length === 0) {
    const text = `No integration has a finding, and ${relationships.length} are too many to draw. Choose a component below to see its own.`;
    return section("map", "Map", false, card(text));
  }
  let shown = isSmall ? relationships : flagged.slice(0, MOST_EDGES);
  let map = draw(shown, audit);
  while (!map.fits && flagged.length > 0 && shown.length > FEWEST_EDGES) {
    shown = flagged.slice(0, shown.length - 1);
    map = draw(shown, audit);
  }
  const choice = shown.length < flagged.length ? `the worst of ${flagged.length} with findings` : "those with findings";
  const hint = [
    shown.length < relationships.length && `${shown.length} of ${relationships.length} integrations: ${choice}. `,
    `An arrow points at the owner${flagged.length > 0 ? ", and its numbers are findings" : ""}.`,
  ];
  return section("map", "Map", hint, card(map.drawing));
}

function draw(relationships: readonly Relationship[], audit: Audit): ReturnType<typeof drawGraph> {
  const paths = [...new Set(relationships.flatMap(({ from, to }) => [from, to]))];
  return drawGraph(
    "Component map",
    paths.map((path) => nodeOf(path, audit)),
    relationships.map((relationship) => edgeOf(relationship, paths, audit)),
    FRAME,
  );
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
