import { escapeMermaid } from "@x/core";
import type { CouplingResult, Relationship } from "../result.js";

/** Past this, a flowchart is a tangle. */
const MOST_EDGES = 50;

/** A Mermaid flowchart of the integrations. On a large repo it keeps to the unbalanced ones, worst first. */
export function renderMap({ relationships, findings }: CouplingResult): { chart: string; edges: number } {
  const rankOf = ({ from, to }: Relationship): number => {
    const rank = findings.findIndex((finding) => finding.from === from && finding.to === to);
    return rank < 0 ? findings.length : rank;
  };
  const unbalanced = relationships.filter(({ balanced }) => !balanced).sort((a, b) => rankOf(a) - rankOf(b));
  const shown = relationships.length <= MOST_EDGES ? relationships : unbalanced.slice(0, MOST_EDGES);
  const paths = [...new Set(shown.flatMap(({ from, to }) => [from, to]))];
  const node = (path: string): string => `c${paths.indexOf(path)}`;
  const flagged = shown.flatMap(({ balanced }, index) => (balanced ? [] : index));
  const lines = [
    ...paths.map((path) => `${node(path)}["${escapeMermaid(path)}"]`),
    ...shown.map(
      ({ from, to, balanced, strength }) => `${node(from)} ${balanced ? "-->" : `==>|${strength.level}|`} ${node(to)}`,
    ),
    ...(flagged.length > 0 ? [`linkStyle ${flagged.join(",")} stroke:#d1242f`] : []),
  ];
  return { chart: ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n"), edges: shown.length };
}
