import type { Diagnostic } from "@x/core";
import { checkEntries, type Entry, type Field } from "./entries.js";
import { type Distribution, inputError, quote, type Source } from "./source.js";
import { columnOf, findHeader } from "./table-header.js";
import { type Row, readRows } from "./table-rows.js";

const TOTAL_LABEL = /^(?:(?:grand |sub)?totals?|sum):?$/i;

/** A CSV or TSV file, as spreadsheets save them. */
export function readTable(source: Source): Distribution {
  const { name } = source;
  const header = findHeader(source.text);
  if (!header) {
    const mend = "Put a row with feat_id, title and reqs_count above the features.";
    throw inputError(name, 1, "There is no header row.", mend);
  }
  const allRows = readRows(source, header.delimiter);
  const columns: Record<Field, number> = {
    feat_id: columnOf("feat_id", header, name),
    title: columnOf("title", header, name),
    reqs_count: columnOf("reqs_count", header, name),
  };
  const cellOf = ({ cells }: Row, field: Field): string | undefined => cells[columns[field]] || undefined;
  const repeatsHeader = ({ cells }: Row): boolean => header.cells.every((cell, index) => cell === (cells[index] ?? ""));

  const diagnostics: Diagnostic[] = [];
  const entries: Entry[] = [];
  for (const row of allRows) {
    const { line, cells } = row;
    if (line <= header.line || repeatsHeader(row)) continue;
    const surplus = cells.slice(header.cells.length).find(Boolean);
    if (surplus) {
      const problem = `The row of ${quote(cellOf(row, "feat_id") ?? "")} has a cell with no header: ${quote(surplus)}.`;
      throw inputError(name, line, problem, `Put quotes around a cell that holds ${JSON.stringify(header.delimiter)}.`);
    }
    const labels = [cellOf(row, "feat_id"), cellOf(row, "title")].filter((label) => label !== undefined);
    // With both an id and a title, "Total" is a feature.
    if (labels.length === 1 && labels.every((label) => TOTAL_LABEL.test(label))) {
      const message = `The row ${quote(labels.join())} is taken for a sum, and left out.`;
      diagnostics.push({ level: "warning", code: "total-row", message, file: name, line });
    } else {
      entries.push({ get: (field) => cellOf(row, field), lineOf: () => line });
    }
  }
  if (entries.length === 0) {
    throw inputError(name, header.line, "There are no features below the header.", "Add a row for each feature.");
  }
  return { features: checkEntries(name, entries), diagnostics };
}
