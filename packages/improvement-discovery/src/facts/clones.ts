import type { Collector, NodeOf, SyntaxNode } from "@x/codebase";
import { hashText, isFunction } from "./syntax.js";
import { isAssertion, testCallOf } from "./test-syntax.js";

/**
 * Runs of statements that follow one another, as rows of numbers laid end to end. A row without tokens stands before
 * each run, and has 1 for its hash if the run is the whole body of a function.
 */
export type Fingerprints = number[];
/** Where a statement's fingerprint, its tokens, how many of those are logic, and its first and last line stand in its row. */
export const [HASH, TOKENS, LOGIC, LINE, END_LINE, ROW] = [0, 1, 2, 3, 4, 5];

const LEAST_TOKENS = 25;
const LEAST_LINES = 3;
const LOGIC_NODE =
  /^(Call|New|Conditional|Logical|Binary|Assignment|Await|Update)Expression$|^(If|For|ForOf|ForIn|While|Return|Throw|Try|Switch)Statement$/;
const NOT_CODE = /^(Import|ExportAll|TS)\w*Declaration$/;

/** What the nodes of one type have in common. Reading a field of a node is slow, since nodes come in so many shapes. */
interface Kind {
  seed: number;
  logic: number;
  isBlock: boolean;
  isExport: boolean;
  detailOf?: (node: SyntaxNode) => string | undefined;
}

const nameOf = ({ name }: { name: string }): string => name;
const operatorOf = ({ operator }: { operator: string }): string => operator;
/** What tells a node from others of its type, apart from its children. */
const DETAILS: { [Type in SyntaxNode["type"]]?: (node: NodeOf<Type>) => string | undefined } = {
  Identifier: nameOf,
  JSXIdentifier: nameOf,
  PrivateIdentifier: nameOf,
  Literal: ({ value, raw }) => (typeof value === "string" ? `"${value}` : (raw ?? "")),
  TemplateElement: ({ value }) => value.raw,
  JSXText: ({ value }) => value.trim(),
  MemberExpression: ({ computed }) => (computed ? "[" : undefined),
  BinaryExpression: operatorOf,
  LogicalExpression: operatorOf,
  UnaryExpression: operatorOf,
  UpdateExpression: operatorOf,
  AssignmentExpression: operatorOf,
};
const kinds = new Map<string, Kind>();

function kindOf(type: SyntaxNode["type"]): Kind {
  let kind = kinds.get(type);
  if (!kind) {
    kind = {
      seed: hashText(type),
      logic: LOGIC_NODE.test(type) ? 1 : 0,
      isBlock: type === "BlockStatement" || type === "Program" || type === "ClassBody",
      isExport: type === "ExportNamedDeclaration",
      detailOf: DETAILS[type] as Kind["detailOf"],
    };
    kinds.set(type, kind);
  }
  return kind;
}

/** A node that is being walked. */
interface Frame {
  /** The fingerprint so far. */
  hash: number;
  tokensBefore: number;
  logicBefore: number;
  isExport: boolean;
  /** For a block: the rows of its statements, and how many of them to keep. */
  rows: number[] | undefined;
  kept: number;
}

type Select = (statements: readonly SyntaxNode[], ancestors: readonly SyntaxNode[], text: string) => number;

/** Adds the runs of a block that are large enough to be a clone. What is not code ends a run. */
function addRuns(runs: Fingerprints, rows: readonly number[], length: number, isBody: boolean): void {
  for (let start = 0, end = 0; start < length; start = end + ROW) {
    let tokens = 0;
    for (end = start; end < length && rows[end + TOKENS] !== 0; end += ROW) tokens += rows[end + TOKENS] as number;
    if (
      tokens < LEAST_TOKENS ||
      (rows[end - ROW + END_LINE] as number) - (rows[start + LINE] as number) + 1 < LEAST_LINES
    )
      continue;
    runs.push(isBody && start === 0 && end === length ? 1 : 0, 0, 0, 0, 0);
    for (let at = start; at < end; at++) runs.push(rows[at] as number);
  }
}

/** The parser gives no tokens, so each node of the tree counts as one. `select` says how many leading statements to keep. */
function createCloneCollector(id: string, select: Select): Collector<Fingerprints> {
  return {
    id,
    collect({ ancestors, lineAt, text }) {
      const runs: Fingerprints = [];
      // By depth, and used again for each node at that depth. The first stands above the outermost block that is kept.
      const frames: Frame[] = [];
      const frameAt = (depth: number): Frame => {
        frames[depth] ??= { hash: 0, tokensBefore: 0, logicBefore: 0, isExport: false, rows: undefined, kept: 0 };
        return frames[depth];
      };
      let [depth, tokens, logic] = [0, 0, 0];
      return {
        visitors: {
          enter(node) {
            const kind = kindOf(node.type);
            const kept = kind.isBlock ? select((node as NodeOf<"BlockStatement">).body, ancestors, text) : 0;
            if (depth === 0 && kept === 0) return;
            const detail = kind.detailOf?.(node);
            const frame = frameAt(++depth);
            frame.hash = detail === undefined ? kind.seed : hashText(detail, kind.seed);
            frame.tokensBefore = kind.isExport ? tokens : tokens++;
            frame.logicBefore = logic;
            frame.isExport = kind.isExport;
            frame.rows = kept > 0 ? [] : undefined;
            frame.kept = kept;
            logic += kind.logic;
          },
          exit(node) {
            if (depth === 0) return;
            const { hash, tokensBefore, logicBefore, rows, kept } = frameAt(depth--);
            const parent = frameAt(depth);
            if (rows) addRuns(runs, rows, Math.min(rows.length, ROW * kept), isFunction(ancestors.at(-1)));
            parent.rows?.push(
              hash,
              isCode(node) ? tokens - tokensBefore : 0,
              logic - logicBefore,
              lineAt(node.start),
              lineAt(node.end),
            );
            const mixed = Math.imul(parent.hash ^ hash, 0x9e3779b1);
            // Whether a declaration is exported makes no difference to its being a copy.
            parent.hash = parent.isExport ? hash : mixed ^ (mixed >>> 15);
          },
        },
        finish: () => runs,
      };
    },
  };
}

/** Imports, types and bare fields are repeated of necessity. */
function isCode(node: SyntaxNode): boolean {
  if (node.type === "ExportNamedDeclaration") return node.declaration !== null && isCode(node.declaration);
  if (node.type === "PropertyDefinition") return isFunction(node.value);
  if (node.type === "MethodDefinition") return node.kind !== "constructor";
  return !NOT_CODE.test(node.type);
}

export const clonesCollector = createCloneCollector("clones", (statements) => statements.length);

/** Only what a test does before its act, which is the statement before the first assertion. */
export const setupClonesCollector = createCloneCollector("setup-clones", (statements, ancestors, text) => {
  const call = isFunction(ancestors.at(-1)) ? testCallOf(ancestors.at(-2)) : undefined;
  if (!call || call.kind === "suite" || call.isTable) return 0;
  if (call.kind === "hook") return statements.length;
  return Math.max(0, statements.findIndex((statement) => isAssertion(statement, text)) - 1);
});
