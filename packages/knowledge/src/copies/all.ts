import { type Collector, joinCollectors, mapCollector } from "@x/codebase";
import { keyOf } from "../claim.js";
import { limitCopies } from "../kinds/limit/copies.js";
import { patternCopies } from "../kinds/pattern/copies.js";
import { queryCopies } from "../kinds/query/copies.js";
import { ruleCopies } from "../kinds/rule/copies.js";
import { fieldCopies, valueCopies } from "../kinds/shape/copies.js";
import type { CopyKind, Statement } from "./statement.js";

const KINDS: readonly CopyKind[] = [ruleCopies, valueCopies, fieldCopies, patternCopies, queryCopies, limitCopies];

type Stored = [kind: number, keys: number[], value: unknown];

function store(kind: CopyKind, values: readonly unknown[]): Stored[] {
  return values.flatMap((value): Stored[] => {
    const keys = kind.keysOf(value)?.map((key) => keyOf(kind.name, key));
    return keys ? [[KINDS.indexOf(kind), [...new Set(keys)], value]] : [];
  });
}

function restore(file: string, stored: readonly Stored[]): Statement[] {
  return stored.map(([index, keys, value]) => ({ kind: KINDS[index] as CopyKind, file, keys, value }));
}

const storedCollector = joinCollectors(
  "statements",
  KINDS.map((kind) => mapCollector(kind.collector, (values) => store(kind, values))),
);

/** Its facts are JSON text, since a review decodes those of few files. */
export const statementCollector: Collector<string> = {
  ...mapCollector(storedCollector, (all) => JSON.stringify(all)),
  isBulky: true,
};

export function decodeStatements(file: string, facts = "[]"): Statement[] {
  return restore(file, JSON.parse(facts));
}

export function statementsInText(file: string, text: string): Statement[] {
  return restore(
    file,
    KINDS.flatMap((kind) => store(kind, kind.inText?.(file, text) ?? [])),
  );
}

/** All that the index keeps of them. */
export function keysOfStatements(statements: readonly Statement[]): number[] {
  return statements.flatMap(({ kind, keys, value }) => keys.concat(kind.countedOf?.(value) ?? []));
}

export const statementKeyCollector: Collector<number[]> = mapCollector(storedCollector, (all) =>
  keysOfStatements(restore("", all)),
);
