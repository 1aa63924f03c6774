import { wordsOf } from "../model/words.js";
import { FIELDS, type Field } from "./entries.js";
import { inputError, listSome, quote } from "./source.js";
import { peekRows, type Row } from "./table-rows.js";

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_SEARCHED = 50;

/** Compared without case, spaces or punctuation. A field's own name wins over these. */
const OTHER_NAMES: Record<Field, readonly string[]> = {
  feat_id: ["featureid", "id"],
  title: ["featuretitle", "featurename", "name"],
  reqs_count: ["reqcount", "requirementscount", "requirementcount", "requirements", "reqs", "count"],
};

export interface Header extends Row {
  readonly delimiter: string;
  /** The fields that it has a column for. */
  readonly fields: readonly Field[];
}

/** The first row that names the most fields, under whichever delimiter shows them. */
export function findHeader(text: string): Header | undefined {
  // Peeking at the top only: a wrong delimiter need not cost a pass over the file.
  const top = text.split("\n", LINES_SEARCHED).join("\n");
  return DELIMITERS.flatMap((delimiter) =>
    peekRows(top, delimiter).map((row) => {
      return { ...row, delimiter, fields: FIELDS.filter((field) => columnsFor(field, row).length > 0) };
    }),
  )
    .filter(({ fields }) => fields.length > 0)
    .sort((a, b) => b.fields.length - a.fields.length || a.line - b.line)[0];
}

export function columnOf(field: Field, header: Header, name: string): number {
  const [column, ...others] = columnsFor(field, header);
  if (column === undefined) {
    const problem = `The header has no ${field} column, only ${listSome(header.cells.filter(Boolean).map(quote))}.`;
    throw inputError(name, header.line, problem, `Name one column "${field}".`);
  }
  if (others.length === 0) return column;
  const rivals = [column, ...others].map((index) => `${quote(header.cells[index] ?? "")} (column ${index + 1})`);
  const problem = `Several columns could be ${field}: ${listSome(rivals)}.`;
  throw inputError(name, header.line, problem, `Name exactly one of them "${field}".`);
}

function columnsFor(field: Field, { cells }: Row): number[] {
  const named = (names: readonly string[]): number[] =>
    cells.flatMap((cell, index) => (names.includes(wordsOf(cell).join("")) ? [index] : []));
  const exact = named([field.replace("_", "")]);
  return exact.length > 0 ? exact : named(OTHER_NAMES[field]);
}
