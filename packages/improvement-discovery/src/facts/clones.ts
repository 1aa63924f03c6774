import type { Collector, SyntaxNode } from "@x/codebase";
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
const kinds = new Map<string, { seed: number; logic: number }>();

function kindOf(type: string): { seed: number; logic: number } {
  let kind = kinds.get(type);
  if (!kind) {
    kind = { seed: hashText(type), logic: LOGIC_NODE.test(type) ? 1 : 0 };
    kinds.set(type, kind);
  }
  return kind;
}

/** What tells a node from others of its type, apart from its children. */
function detailOf(node: SyntaxNode): string | undefined {
  switch (node.type) {
    case "Identifier":
    case "JSXIdentifier":
    case "PrivateIdentifier":
      return node.name;
    case "Literal":
      return typeof node.value === "string" ? `"${node.value}` : (node.raw ?? "");
    case "TemplateElement":
      return node.value.raw;
    case "JSXText":
      return node.value.trim();
    case "MemberExpression":
      return node.computed ? "[" : undefined;
    case "BinaryExpression":
    case "LogicalExpression":
    case "UnaryExpression":
    case "UpdateExpression":
    case "AssignmentExpression":
      return node.operator;
    default:
      return undefined;
  }
}

type Select = (
  block: SyntaxNode,
  statements: readonly SyntaxNode[],
  ancestors: readonly SyntaxNode[],
  text: string,
) => number;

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
      // By depth: the fingerprint so far, the counts on entering, and the rows of a block's children.
      const hashes: number[] = [];
      const tokensBefore: number[] = [];
      const logicBefore: number[] = [];
      const children: (number[] | undefined)[] = [];
      let [depth, tokens, logic] = [0, 0, 0];
      return {
        visitors: {
          enter(node) {
            const { type } = node;
            const kind = kindOf(type);
            const detail = detailOf(node);
            depth++;
            hashes[depth] = detail === undefined ? kind.seed : hashText(detail, kind.seed);
            tokensBefore[depth] = type === "ExportNamedDeclaration" ? tokens : tokens++;
            logicBefore[depth] = logic;
            logic += kind.logic;
            children[depth] = type === "BlockStatement" || type === "Program" || type === "ClassBody" ? [] : undefined;
          },
          exit(node) {
            const hash = hashes[depth] ?? 0;
            const own = children[depth];
            if (own && "body" in node && Array.isArray(node.body)) {
              const length = Math.min(own.length, ROW * select(node, node.body, ancestors, text));
              addRuns(runs, own, length, isFunction(ancestors.at(-1)));
            }
            const siblings = children[depth - 1];
            if (siblings) {
              const size = isCode(node) ? tokens - (tokensBefore[depth] ?? 0) : 0;
              siblings.push(hash, size, logic - (logicBefore[depth] ?? 0), lineAt(node.start), lineAt(node.end));
            }
            depth--;
            const mixed = Math.imul((hashes[depth] ?? 0) ^ hash, 0x9e3779b1);
            // Whether a declaration is exported makes no difference to its being a copy.
            hashes[depth] = ancestors.at(-1)?.type === "ExportNamedDeclaration" ? hash : mixed ^ (mixed >>> 15);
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

export const clonesCollector = createCloneCollector("discovery-clones", (_block, statements) => statements.length);

/** Only what a test does before its act, which is the statement before the first assertion. */
export const setupClonesCollector = createCloneCollector(
  "discovery-setup-clones",
  (_block, statements, ancestors, text) => {
    const call = isFunction(ancestors.at(-1)) ? testCallOf(ancestors.at(-2)) : undefined;
    if (!call || call.kind === "suite" || call.isTable) return 0;
    if (call.kind === "hook") return statements.length;
    return Math.max(0, statements.findIndex((statement) => isAssertion(statement, text)) - 1);
  },
);
