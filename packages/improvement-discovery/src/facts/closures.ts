import { boundNames, type Collector, dottedName, type SyntaxNode, unwrap } from "@x/codebase";
import { addTo, unique } from "../support/collections.js";
import {
  calledName,
  type FunctionNode,
  functionName,
  isArrayCallback,
  isFunction,
  isVariable,
  isWritten,
  onFunctions,
  parameterNames,
} from "./syntax.js";

export interface CapturedLet {
  name: string;
  line: number;
  /** The inner functions that use it, and those that assign it. */
  users: string[];
  writers: string[];
  /** A closure captures it before the scope first assigns it. */
  forward?: { capturedAt: number; assignedAt: number };
}

export interface ClosureScope {
  /** Absent for the module. */
  owner?: string;
  line: number;
  isExecutor?: true;
  lets: CapturedLet[];
}

interface Use {
  name: string;
  offset: number;
  /** For an assignment, what is assigned. */
  assigned?: SyntaxNode;
  /** The outermost function around it, so far. */
  closure?: Frame;
}

interface Frame {
  name: string;
  node?: FunctionNode;
  /** A name that is no `let` only hides an outer one. */
  declared: Map<string, (SyntaxNode & { type: "VariableDeclarator" }) | undefined>;
  uses: Use[];
}

const HANDLE_MAKER =
  /^(set(Timeout|Interval|Immediate)|request\w+|subscribe\w*|on([A-Z]\w*)?|once|listen|watch|add\w*Listener)$/;
const HANDLE_NAME = /time(r|out)|interval|unsub|dispose|cleanup|cancel|teardown|handle$/i;

/** The `let` variables that inner functions capture. Scopes are whole functions, not blocks. */
export const closuresCollector: Collector<ClosureScope[]> = {
  id: "closures",
  collect({ ancestors, lineAt, program, text }) {
    const scopes: ClosureScope[] = [];
    if (!/\b(let|var)\b/.test(text)) return { visitors: {}, finish: () => scopes };
    // Only these names are followed, which spares a record for every other identifier.
    const letNames = new Set(program.body.flatMap(hoistedLets));
    const frames: Frame[] = [{ name: "", declared: new Map(), uses: [] }];
    const top = (): Frame => frames.at(-1) as Frame;

    const close = (frame: Frame, parent: SyntaxNode | undefined): void => {
      const usesOf = new Map<string, Use[]>();
      for (const use of frame.uses) if (frame.declared.get(use.name)) addTo(usesOf, use.name, use);
      if (usesOf.size === 0) return;
      const lets = [...frame.declared].flatMap(([name, declarator]): CapturedLet[] => {
        const uses = usesOf.get(name) ?? [];
        const captured = uses.filter(({ closure }) => closure);
        if (!declarator || captured.length === 0) return [];
        const namesOf = (some: Use[]): string[] =>
          unique(some.map(({ closure }) => closure)).map((fn) => fn?.name ?? "");
        const gap = declarator.init ? undefined : forwardGap(name, uses);
        const forward = gap && { capturedAt: lineAt(gap[0]), assignedAt: lineAt(gap[1]) };
        const writers = namesOf(captured.filter(({ assigned }) => assigned));
        return [{ name, line: lineAt(declarator.start), users: namesOf(captured), writers, forward }];
      });
      if (lets.length === 0) return;
      const isExecutor = (parent?.type === "NewExpression" && dottedName(parent.callee) === "Promise") || undefined;
      scopes.push({ owner: frame.node && frame.name, line: lineAt(frame.node?.start ?? 0), isExecutor, lets });
    };

    const enter = (node: FunctionNode): void => {
      const declared: Frame["declared"] = new Map();
      for (const name of parameterNames(node)) declared.set(name, undefined);
      frames.push({ name: "", node, declared, uses: [] });
    };
    const exit = (node: FunctionNode): void => {
      const frame = frames.pop() as Frame;
      if (frame.uses.length === 0) return;
      frame.name = functionName(node, ancestors);
      close(frame, ancestors.at(-1));
      const runsAtOnce = isArrayCallback(ancestors.at(-1));
      for (const use of frame.uses) {
        if (!frame.declared.has(use.name)) top().uses.push(runsAtOnce ? use : { ...use, closure: frame });
      }
    };

    return {
      visitors: {
        ...onFunctions(enter, exit),
        VariableDeclaration(node) {
          const isLet = node.kind !== "const" && !node.declare && !ancestors.at(-1)?.type.startsWith("For");
          const { declared } = top();
          for (const declarator of node.declarations) {
            for (const name of boundNames(declarator.id)) {
              // Two blocks that declare one name cannot be told apart here, so neither is reported.
              declared.set(name, isLet && !declared.has(name) ? declarator : undefined);
              if (isLet) letNames.add(name);
            }
          }
        },
        Identifier(node) {
          if (!letNames.has(node.name)) return;
          const parent = ancestors.at(-1);
          if (!isVariable(node, parent) || (parent?.type === "VariableDeclarator" && parent.id === node)) return;
          const value = parent?.type === "AssignmentExpression" ? parent.right : parent;
          top().uses.push({
            name: node.name,
            offset: node.start,
            assigned: isWritten(node, parent) ? value : undefined,
          });
        },
      },
      finish() {
        close(top(), undefined);
        return scopes;
      },
    };
  },
};

function hoistedLets(statement: SyntaxNode): string[] {
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  const isLet = node?.type === "VariableDeclaration" && node.kind !== "const";
  return isLet ? node.declarations.flatMap(({ id }) => boundNames(id)) : [];
}

/** The offsets of a capture and of the later assignment that it waits for. */
function forwardGap(name: string, uses: readonly Use[]): [number, number] | undefined {
  const first = uses.find(({ assigned }) => assigned);
  if (!first?.assigned || HANDLE_NAME.test(name) || uses.some((use) => use.assigned && use.closure)) return undefined;
  const value = unwrap(first.assigned);
  if (isFunction(value) || (value.type === "CallExpression" && HANDLE_MAKER.test(calledName(value) ?? "")))
    return undefined;
  // A function declaration is hoisted, so its place says nothing of when it runs.
  const capture = uses.find(
    ({ closure, offset }) => closure && closure.node?.type !== "FunctionDeclaration" && offset < first.offset,
  );
  return capture && [capture.offset, first.offset];
}
