import { type Collector, joinCollectors, mapCollector } from "@x/codebase";
import { COMMON, keyOf, type Lookup } from "../claim.js";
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

export function decodeStatements(file: string, stored: readonly Stored[] = []): Statement[] {
  return stored.map(([index, keys, value]) => ({ kind: KINDS[index] as CopyKind, file, keys, value }));
}

const storedCollector = joinCollectors(
  "statements",
  KINDS.map((kind) => mapCollector(kind.collector, (values) => store(kind, values))),
);

export const statementCollector: Collector<Stored[]> = {
  ...mapCollector(storedCollector, (all) => all),
  isBulky: true,
};

/** An exact copy is always found. A key whose words are all over the repo leads to no other. */
export function lookupOf({ kind, value }: Statement, key: number): Lookup {
  const texts = kind.keysOf(value) ?? [];
  const index = texts.findIndex((text) => keyOf(kind.name, text) === key);
  return { key, words: kind.wordsOf(texts[index] ?? "", value, index === 0), most: index === 0 ? undefined : COMMON };
}

export function statementsInText(file: string, text: string): Statement[] {
  return decodeStatements(
    file,
    KINDS.flatMap((kind) => store(kind, kind.inText?.(file, text) ?? [])),
  );
}

/** All that the index keeps of them. */
export function keysOfStatements(statements: readonly Statement[]): number[] {
  return statements.flatMap(({ kind, keys, value }) => keys.concat(kind.countedOf?.(value) ?? []));
}

export const statementKeyCollector: Collector<number[]> = mapCollector(storedCollector, (all) =>
  keysOfStatements(decodeStatements("", all)),
);
