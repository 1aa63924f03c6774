import { CsvError, parse } from "csv-parse/sync";
import { inputError, type Source } from "./source.js";

export interface Row {
  /** Where the row starts. A cell can hold line breaks. */
  readonly line: number;
  readonly cells: readonly string[];
}

const QUOTE_MEND = 'Close the quote, and write a quote inside a quoted cell twice ("").';

/** The rows as far as they can be read with this delimiter, which may be the wrong one. */
export function peekRows(text: string, delimiter: string): Row[] {
  return collectRows(text, delimiter).rows;
}

/** Every row that holds something. */
export function readRows({ name, text }: Source, delimiter: string): Row[] {
  const { rows, brokenLine } = collectRows(text, delimiter);
  // The parser lets stray quotes pass, as in `5" disk`. An unclosed one then swallows rows up to the next quote.
  const runaway = rows.find(({ cells }) => cells.some((cell) => cell.startsWith('"') && cell.includes("\n")));
  const line = runaway?.line ?? brokenLine;
  if (line !== undefined) throw inputError(name, line, "A quote in this row is not closed properly.", QUOTE_MEND);
  return rows;
}

function collectRows(text: string, delimiter: string): { rows: Row[]; brokenLine?: number } {
  const rows: Row[] = [];
  let line = 1;
  const keep = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map((cell) => cell.trim());
    if (cells.some((cell) => cell !== "")) rows.push({ line, cells });
    line = lines + 1;
    return null;
  };
  try {
    const leniency = { relax_column_count: true, relax_quotes: true, trim: true };
    parse(text, { ...leniency, delimiter, record_delimiter: "\n", on_record: keep });
    return { rows };
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenLine: line };
    throw error;
  }
}
