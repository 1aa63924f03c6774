import type { CouplingResult } from "@x/assess-coupling";
import { countOf } from "@x/core";
import { filterable } from "../filters.js";
import { type Content, code, joined, type Markup } from "../markup.js";
import { badge, collapsed, list, section, table } from "../parts.js";
import { type Audit, facetsOf } from "./audit.js";
import { findingLink } from "./findings.js";
import { isCopy, verbOf } from "./ties.js";

const SUBJECTS_SHOWN = 3;
const HEADER = ["Integration", "Through", "Strength", "Distance", "Volatility", "State"];

export function integrationTable({ result, relationships, ties }: Audit): Markup {
  const rows = relationships.map((relationship) => {
    const { from, to, mechanisms, subjects, strength, distance, volatility, balanced } = relationship;
    const findings = ties.flatMap((tie) => (tie.relationships.includes(relationship) ? tie.findings : []));
    const state = balanced
      ? badge("balanced", "good")
      : `unbalanced, with no ${result.change ? "new" : "open"} finding`;
    return {
      cells: [
        [code(from), ` ${verbOf(mechanisms)} `, code(to)],
        subjects.slice(0, SUBJECTS_SHOWN).join(", ") + (subjects.length > SUBJECTS_SHOWN ? ", …" : ""),
        strength.level,
        distance.level,
        `${volatility.level}${volatility.source === "estimated" ? " (estimated)" : ""}`,
        findings.length > 0 ? joined(findings.map(findingLink), " ") : state,
      ],
      attributes: filterable(facetsOf([from, to], [relationship], findings), "hidden"),
    };
  });
  return table("Integrations", HEADER, rows);
}

export function removedSection({ change }: CouplingResult): Content {
  const items = (change?.removed ?? []).map(({ id, from, to, subjects }) => {
    const verb = isCopy(id) ? " no longer shares with " : " no longer takes from ";
    return [code(from), verb, code(to), ": ", joined(subjects.map(code), ", ")];
  });
  const summary = countOf(items.length, "finding");
  return items.length > 0 && section("removed", "What the change mends", false, collapsed(summary, list(items)));
}
