import { type Collector, dottedName, keyName, type NodeOf, type SyntaxNode } from "@x/codebase";
import { type Frame, type FunctionFact, type FunctionFacts, shapeOf } from "./function-shape.js";
import { elementsAt } from "./parts/elements.js";
import { findParts } from "./parts/find.js";
import { createRemarkFinder, type Landmarks } from "./parts/ranges.js";
import { trackVariables } from "./parts/variables.js";
import { calledName, comparisonOf, type FunctionNode, functionName, isFunction, onFunctions } from "./syntax.js";

const HOST_OBJECTS = new Set(["process", "window", "document", "console", "localStorage", "navigator", "globalThis"]);
const SHAPE_FROM_BRANCHES = 6;
/** A shorter function has no two halves that are worth a name. */
const PARTS_FROM_LINES = 40;
/** Looking for parts takes time by the square of a function's size. */
const PARTS_UP_TO_LINES = 5000;
const HOOK = /^use[A-Z]/;
const GUARD = /^(IfStatement|SwitchStatement|CatchClause)$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

export const functionsCollector: Collector<FunctionFacts> = {
  id: "functions",
  collect(file) {
    const { ancestors, lineAt, text } = file;
    const facts: FunctionFacts = { functions: [], complexity: 0, throws: 0, exits: [], reachesOut: false };
    const frames: Frame[] = [];
    let frame: Frame | undefined;
    const count = (field: "cases" | "fallbacks" | "characterTests" | "loops" | "markupDepth", by = 1): void => {
      if (frame) frame[field] += by;
    };
    const branch = (node: SyntaxNode): void => {
      branches.push(node.start);
      frame?.branches.push(node.start);
      if (frame?.markupDepth) frame.inMarkup++;
    };
    const loop = (node: SyntaxNode): void => {
      branch(node);
      count("loops");
    };

    const noteExit = (node: SyntaxNode, left: SyntaxNode | undefined): void => {
      const guard = ancestors.findLast(({ type }) => GUARD.test(type));
      if (left && guard && guard.start > left.start)
        facts.exits.push([lineAt(node.start), lineAt(guard.start), lineAt(left.start)]);
    };
    const jump = (node: NodeOf<"BreakStatement" | "ContinueStatement">): void => {
      const left = ancestors.findLast(({ type }) =>
        node.label
          ? type === "LabeledStatement"
          : LOOP.test(type) || (type === "SwitchStatement" && node.type === "BreakStatement"),
      );
      jumps.push({ at: node.start, leaves: left?.start ?? 0 });
      noteExit(node, left);
    };
    const variables = trackVariables(ancestors);
    const large: { node: FunctionNode; frame: Frame; fact: FunctionFact }[] = [];
    const [branches, hookCalls]: [number[], number[]] = [[], []];
    const jumps: Landmarks["jumps"][number][] = [];
    const callbacks: Landmarks["callbacks"][number][] = [];
    const elements: Landmarks["elements"][number][] = [];

    const enter = (node: FunctionNode): void => {
      variables.enterFunction(node);
      const call = ancestors.at(-1);
      const called = call?.type === "CallExpression" && frame && calledName(call);
      if (called && !HOOK.test(called)) callbacks.push({ start: node.start, end: node.end, call: called });
      frame = {
        branches: [],
        returns: [],
        cases: 0,
        fallbacks: 0,
        inMarkup: 0,
        markupDepth: 0,
        characterTests: 0,
        loops: 0,
      };
      frames.push(frame);
    };
    const exit = (node: FunctionNode): void => {
      const done = frames.pop() as Frame;
      frame = frames.at(-1);
      const line = lineAt(node.start);
      const endLine = lineAt(node.end);
      const cyclomatic = done.branches.length + 1;
      facts.complexity += cyclomatic;
      if (cyclomatic < 3 && endLine - line + 1 < 5) return;
      const name = functionName(node, ancestors);
      const fact: FunctionFact = {
        name,
        holder: name.endsWith("()") ? holderOf(ancestors) : undefined,
        line,
        endLine,
        cyclomatic,
        shape: done.branches.length >= SHAPE_FROM_BRANCHES ? shapeOf(done) : undefined,
      };
      facts.functions.push(fact);
      if (endLine - line >= PARTS_FROM_LINES && endLine - line <= PARTS_UP_TO_LINES)
        large.push({ node, frame: { ...done, name }, fact });
    };
    const finish = (): FunctionFacts => {
      if (large.length === 0) return facts;
      const marks: Landmarks = {
        variables: variables.resolve(),
        branches,
        hookCalls,
        jumps,
        callbacks,
        elements,
        linesWithThis: Array.from(text.matchAll(/\bthis\./g), ({ index }) => lineAt(index)),
        remarkAbove: createRemarkFinder(file),
      };
      for (const places of [branches, hookCalls, ...large.map(({ frame }) => frame.branches)])
        places.sort((a, b) => a - b);
      for (const { node, frame, fact } of large) {
        const parts = findParts(node, frame, marks, file);
        if (parts.length > 0) fact.parts = parts;
      }
      return facts;
    };

    return {
      visitors: {
        ...onFunctions(enter, exit),
        IfStatement: branch,
        ConditionalExpression: branch,
        CatchClause(node) {
          branch(node);
          variables.declare(node.param, { scope: node });
        },
        ForStatement: loop,
        ForInStatement: loop,
        ForOfStatement: loop,
        WhileStatement: loop,
        DoWhileStatement: loop,
        LogicalExpression(node) {
          branch(node);
          if (node.operator === "??" || ancestors.at(-1)?.type === "Property") count("fallbacks");
        },
        AssignmentExpression(node) {
          if (node.operator === "&&=" || node.operator === "||=" || node.operator === "??=") branch(node);
        },
        SwitchCase(node) {
          if (!node.test) return;
          branch(node);
          count("cases");
        },
        BinaryExpression(node) {
          if (comparisonOf(node)?.text.length === 1) count("characterTests");
        },
        JSXElement(node) {
          const { name } = node.openingElement;
          count("markupDepth");
          elements.push(...elementsAt(node, ancestors, text));
          const head = name.type === "JSXMemberExpression" ? name.object : name;
          if (head.type === "JSXIdentifier" && (head !== name || /^[A-Z]/.test(head.name))) variables.use(head);
        },
        "JSXElement:exit": () => count("markupDepth", -1),
        Identifier(node) {
          if (frame) variables.use(node);
        },
        VariableDeclarator: ({ id, init }) => variables.declare(id, { init }),
        CallExpression(node) {
          if (HOOK.test(calledName(node) ?? "")) hookCalls.push(node.start);
        },
        BreakStatement: jump,
        ContinueStatement: jump,
        YieldExpression: ({ start }) => void jumps.push({ at: start, leaves: 0 }),
        ReturnStatement(node) {
          frame?.returns.push(node.start);
          noteExit(node, ancestors.findLast(isFunction));
        },
        ThrowStatement: () => void facts.throws++,
        AwaitExpression() {
          facts.reachesOut = true;
        },
        MemberExpression({ object }) {
          if (object.type === "Identifier" && HOST_OBJECTS.has(object.name)) facts.reachesOut = true;
        },
      },
      finish,
    };
  },
};

function holderOf(ancestors: readonly SyntaxNode[]): string | undefined {
  const [outer, call] = [ancestors.at(-2), ancestors.at(-1)];
  if (call?.type !== "CallExpression") return undefined;
  if (outer?.type === "Property") return keyName(outer.key, outer.computed);
  return outer?.type === "VariableDeclarator" && !ancestors.some(isFunction) ? dottedName(outer.id) : undefined;
}
