import type { CouplingResult } from "@x/assess-coupling";
import { placeOf } from "../../places.js";
import { BOUNDARY_RULES, type Violation } from "../../rules/boundaries.js";
import { permalink, withAnchors } from "../links.js";
import { type Content, code, html, prose } from "../markup.js";
import { badge, firstAndFolded, list, section } from "../parts.js";

const SITES_SHOWN = 20;

export function violationsSection({ violations = [], change }: CouplingResult): Content {
  const cards = withAnchors(violations, ({ id }) => id).map(violationCard);
  const hint = change
    ? "Imports that this change adds against the rules. Those that your config forbids block it."
    : "Imports that go in a circle or break a rule. A review reports only those that its change adds.";
  return cards.length > 0 && section("rules", "Rules", hint, firstAndFolded(cards));
}

function violationCard({
  id,
  anchor,
  rule,
  forbidden,
  summary,
  proposal,
  evidence,
}: Violation & { anchor: string }): Content {
  const sites = evidence
    .slice(0, SITES_SHOWN)
    .map((site) => [
      code(placeOf(site)),
      site.symbol && [" imports ", code(site.symbol)],
      site.note && ` (${site.note})`,
    ]);
  const rest = evidence.length > SITES_SHOWN ? [`and ${evidence.length - SITES_SHOWN} more`] : [];
  const label = badge(
    `${BOUNDARY_RULES.ruleOf(rule).title}${forbidden ? ": blocks when new" : ""}`,
    forbidden ? "bad" : "plain",
  );
  return html`<div class="card shared" id="${anchor}">
    <p>${label} ${prose(summary)}.</p>${list([...sites, ...rest])}<p>${prose(proposal)}</p>${permalink(anchor, id)}
  </div>`;
}
