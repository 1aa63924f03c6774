import type { Collector, SyntaxNode } from "@x/codebase";
import { type FunctionNode, functionName, onFunctions } from "./syntax.js";
import { isAssertion, isStub, testCallOf } from "./test-syntax.js";

/** The file itself, a suite, a test, a setup hook, or a named helper outside any test. */
export interface TestBlock {
  kind: "file" | "suite" | "test" | "hook" | "helper";
  name: string;
  line: number;
  endLine: number;
  /** The index of the block around it. */
  parent?: number;
  stubs?: number;
  /** It builds an instance of a class, not only data. */
  constructs?: true;
  /** The helpers of this file that it calls. */
  calls?: string[];
  /** The lines at which a test goes back from asserting to acting. */
  resumesAt?: number[];
}

export interface TestFacts {
  blocks: TestBlock[];
  assertsErrors?: true;
}

export const ERROR_ASSERTION = /\.(toThrow\w*|rejects|throws?\w*|rejected\w*)\b/;

export const testsCollector: Collector<TestFacts> = {
  id: "tests",
  collect({ ancestors, lineAt, text }) {
    const blocks: TestBlock[] = [{ kind: "file", name: "", line: 1, endLine: lineAt(text.length) }];
    const open = [0];
    const current = (): TestBlock => blocks[open.at(-1) ?? 0] as TestBlock;

    const enter = (node: FunctionNode): void => {
      const parent = ancestors.at(-1);
      const call = testCallOf(parent);
      const isNamed = node.type === "FunctionDeclaration" || parent?.type === "VariableDeclarator";
      const isHelper = isNamed && (current().kind === "file" || current().kind === "suite");
      if (!call && !isHelper) return void open.push(open.at(-1) ?? 0);
      const resumes = call?.kind === "test" ? resumptions(node.body, text).map(lineAt) : [];
      blocks.push({
        kind: call?.kind ?? "helper",
        name: call?.title ?? functionName(node, ancestors),
        line: lineAt(call && parent && !call.isTable ? parent.start : node.start),
        endLine: lineAt(node.end),
        parent: open.at(-1),
        resumesAt: resumes.length > 0 ? resumes : undefined,
      });
      open.push(blocks.length - 1);
    };

    return {
      visitors: {
        ...onFunctions(enter, () => void open.pop()),
        NewExpression({ callee }) {
          if (callee.type === "Identifier" && !/^(Date|Map|Set|Error|URL|RegExp|Promise)$/.test(callee.name))
            current().constructs = true;
        },
        CallExpression(node) {
          const block = current();
          if (isStub(node)) block.stubs = (block.stubs ?? 0) + 1;
          else if (node.callee.type === "Identifier" && !block.calls?.includes(node.callee.name)) {
            block.calls ??= [];
            block.calls.push(node.callee.name);
          }
        },
      },
      finish() {
        const helpers = new Set(blocks.flatMap(({ kind, name }) => (kind === "helper" ? name : [])));
        for (const block of blocks) {
          const calls = block.calls?.filter((name) => helpers.has(name));
          block.calls = calls?.length ? calls : undefined;
        }
        return { blocks, assertsErrors: ERROR_ASSERTION.test(text) || /\bcatch\b/.test(text) || undefined };
      },
    };
  },
};

/** Looking up the next thing to check, or narrowing its type, is still part of asserting. */
function resumptions(body: SyntaxNode | null, text: string): number[] {
  const offsets: number[] = [];
  let asserting = false;
  for (const statement of body?.type === "BlockStatement" ? body.body : []) {
    if (isAssertion(statement, text)) asserting = true;
    else if (asserting && isAct(statement, text)) {
      asserting = false;
      offsets.push(statement.start);
    }
  }
  return offsets;
}

function isAct(statement: SyntaxNode, text: string): boolean {
  const source = text.slice(statement.start, statement.end);
  if (statement.type === "ExpressionStatement") return !/\b(expect|assert)/.test(source);
  return (
    statement.type === "VariableDeclaration" &&
    /=\s*(await|new)\b(?!.*\b(get|find|list|read|retrieve|query|json|text))/.test(source)
  );
}
