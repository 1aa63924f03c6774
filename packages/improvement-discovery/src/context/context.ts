import type { Gauge } from "../findings/metrics.js";
import type { Context, Miss } from "../model/context.js";
import type { Project } from "../project/project.js";
import { unique } from "../support/collections.js";
import { code } from "../support/prose.js";
import type { Architecture } from "./architecture.js";
import { meetsTarget } from "./metric-table.js";
import type { PhaseRecord } from "./phase.js";
import type { Subjects } from "./subjects.js";

export function contextOf(
  project: Project,
  architecture: Architecture,
  gauge: Gauge,
  subjectsOf: (text: string) => Subjects,
): Context {
  const { document, concepts, leadingCandidate, deferred, phases } = architecture;
  const [latest] = phases;
  return {
    document,
    previousPhase: latest && { number: latest.number, file: latest.file },
    concepts,
    leadingCandidate,
    misses: latest ? missesOf(latest, gauge, project.scope) : [],
    deferred,
    staleClaims: staleClaimsOf(architecture, gauge, subjectsOf),
  };
}

/** Where a finished phase never recorded a result, Poise's own metrics are read now, so that none is dropped. */
function missesOf({ metrics, isFinished }: PhaseRecord, gauge: Gauge, scope: string): Miss[] {
  return metrics.flatMap((row) => {
    const key = (row.recompute?.package ?? ".") === scope ? row.recompute?.key : undefined;
    const delivered = row.delivered ?? (isFinished && key ? gauge(key)?.value.toString() : undefined);
    const isMissed =
      row.isMarked || (delivered !== undefined && !delivered.includes("✅") && meetsTarget(row, delivered) === false);
    const unmarked = (cell: string): string => cell.replace(/⚠\ufe0f?|❌/gu, "").trim();
    return isMissed
      ? {
          metric: unmarked(row.label),
          target: unmarked(row.target),
          delivered: unmarked(delivered ?? "not recorded"),
          key,
        }
      : [];
  });
}

/** Tables state how things are. Prose also tells of what was, so it is not held against the code. */
function staleClaimsOf({ blocks }: Architecture, gauge: Gauge, subjectsOf: (text: string) => Subjects): string[] {
  const current = blocks.filter(
    ({ headings }) => !headings.some((heading) => /history|past|removed|target|planned/i.test(heading)),
  );
  const rows = current.flatMap(({ table }) => table?.rows ?? []).filter((cells) => !cells.join().includes("~~"));
  const claimsNone = (metric: RegExp): boolean =>
    rows.some(([name = "", value = ""]) => metric.test(name) && /^0\b(?!.*[1-9])/.test(value));
  const checks = [
    { metric: /^dead code/i, key: "total:unused-export", unit: "unused exports" },
    { metric: /^dead code/i, key: "total:unused-file", unit: "lines in unused files" },
    { metric: /^(production )?duplication/i, key: "total:duplication", unit: "duplicated lines" },
  ];
  return [
    ...checks.flatMap(({ metric, key, unit }) => {
      const value = gauge(key)?.value ?? 0;
      return value > 0 && claimsNone(metric) ? `The document records no ${unit}, but there are ${value}.` : [];
    }),
    ...unique(rows.flatMap((cells) => subjectsOf(cells.join(" ")).missing)).map(
      (path) => `A table names ${code(path)}, which does not exist.`,
    ),
  ];
}
