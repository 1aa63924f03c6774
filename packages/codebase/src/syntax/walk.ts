import { memoize } from "@x/core";
import type { Node } from "oxc-parser";
import type { Collector, ParsedFile } from "./collector.js";
import type { Tree } from "./parse.js";

type Handler = (node: Node) => void;

interface Plan {
  keys: readonly string[];
  enter: Handler[];
  exit: Handler[];
}

/** Far below what any thread's stack can take, so that no result depends on which thread read the file. */
const MAX_TREE_DEPTH = 1000;
const NONE: Handler[] = [];
const exitKeyOf = memoize((type: string) => `${type}:exit`);

/** Walks the tree once, and returns each collector's facts. A tree that is too deep throws as a full stack does. */
export function runCollectors(tree: Tree, collectors: readonly Collector[]): unknown[] {
  const ancestors: Node[] = [];
  const { text, program, comments, childKeys } = tree;
  const file: ParsedFile = { text, program, comments, ancestors, lineAt: lineFinder(text) };
  const runs = collectors.map((collector) => collector.collect(file));
  const byKey = new Map<string, Handler[]>();
  for (const { visitors } of runs) {
    for (const [key, handler] of Object.entries(visitors) as [string, Handler | undefined][]) {
      if (handler && !byKey.get(key)?.push(handler)) byKey.set(key, [handler]);
    }
  }
  const handlers = (first: string, second: string): Handler[] => {
    const [a, b] = [byKey.get(first), byKey.get(second)];
    return a && b ? a.concat(b) : (a ?? b ?? NONE);
  };

  const plans = new Map<string, Plan>();
  const visit = (node: Node): void => {
    const { type } = node;
    let plan = plans.get(type);
    if (!plan) {
      plan = { keys: childKeys[type] ?? [], enter: handlers("enter", type), exit: handlers(exitKeyOf(type), "exit") };
      plans.set(type, plan);
    }
    for (const handler of plan.enter) handler(node);
    if (ancestors.push(node) > MAX_TREE_DEPTH) throw new RangeError("The tree is too deep for the call stack.");
    for (const key of plan.keys) {
      const child = (node as unknown as Record<string, Node | (Node | null)[] | null | undefined>)[key];
      if (Array.isArray(child)) {
        for (const item of child) if (item) visit(item);
      } else if (child) visit(child);
    }
    ancestors.pop();
    for (const handler of plan.exit) handler(node);
  };
  visit(program);
  return runs.map((run) => run.finish());
}

function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (offset) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
