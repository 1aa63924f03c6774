import { boundNames, type Collector, keyName, type SyntaxNode } from "@x/codebase";
import { addTo, unique } from "../support/collections.js";
import {
  annotationOf,
  type ClassNode,
  calledName,
  type FunctionNode,
  functionName,
  isVariable,
  isWritten,
  memberName,
  onFunctions,
  parameterPattern,
  typeNameOf,
} from "./syntax.js";

export interface Parameter {
  /** Empty for a destructured one. */
  name: string;
  type?: string;
  /** The members that the function takes from it. */
  reads?: string[];
  /** For a bag of dependencies: how often it is written as `name.member`. */
  prefixed?: number;
  /** The functions that it is handed to whole. */
  passedTo?: string[];
  /** It is used whole in some way, or written to. */
  escapes?: true;
}

export interface Signature {
  name: string;
  line: number;
  parameters: Parameter[];
  /** Something other than the function decides its parameters. */
  imposed?: true;
}

export const DEPS_NAME = /^(deps|dependencies)$/;

/** How functions use their parameters. */
export const signaturesCollector: Collector<Signature[]> = {
  id: "signatures",
  collect({ ancestors, lineAt }) {
    const signatures: Signature[] = [];
    const inScope = new Map<string, ({ parameter: Parameter; declaration: SyntaxNode } | undefined)[]>();
    const boundByFunction: string[][] = [];

    const enter = (node: FunctionNode): void => {
      const bound: string[] = [];
      boundByFunction.push(bound);
      const parameters: Parameter[] = [];
      for (const written of node.params) {
        const pattern = parameterPattern(written);
        const name = pattern.type === "Identifier" ? pattern.name : "";
        if (name === "this") continue;
        const parameter: Parameter = { name, type: typeNameOf(annotationOf(pattern)) };
        parameters.push(parameter);
        if (pattern.type === "ObjectPattern" && parameter.type) readPattern(parameter, pattern);
        const isTracked = name !== "" && (parameter.type !== undefined || DEPS_NAME.test(name));
        for (const local of boundNames(pattern)) {
          if (!isTracked && !inScope.has(local)) continue;
          addTo(inScope, local, isTracked ? { parameter, declaration: pattern } : undefined);
          bound.push(local);
        }
      }
      if (parameters.length < 3 && !parameters.some(({ type, name }) => type || DEPS_NAME.test(name))) return;
      const imposed = isImposed(node, ancestors) || undefined;
      signatures.push({ name: functionName(node, ancestors), line: lineAt(node.start), parameters, imposed });
    };
    const exit = (): void => {
      for (const name of boundByFunction.pop() ?? []) inScope.get(name)?.pop();
    };

    return {
      visitors: {
        ...onFunctions(enter, exit),
        Identifier(node) {
          const binding = inScope.get(node.name)?.at(-1);
          const parent = ancestors.at(-1);
          if (!binding || binding.declaration === node || !parent || !isVariable(node, parent)) return;
          noteUse(binding.parameter, node, parent, ancestors.at(-2));
        },
      },
      finish() {
        for (const { parameters } of signatures) {
          for (const parameter of parameters) {
            parameter.reads &&= unique(parameter.reads);
            parameter.passedTo &&= unique(parameter.passedTo);
          }
        }
        return signatures;
      },
    };
  },
};

function noteUse(parameter: Parameter, node: SyntaxNode, parent: SyntaxNode, outer: SyntaxNode | undefined): void {
  const member = parent.type === "MemberExpression" && parent.object === node ? memberName(parent) : undefined;
  if (member) {
    parameter.reads = including(parameter.reads, member);
    if (DEPS_NAME.test(parameter.name)) parameter.prefixed = (parameter.prefixed ?? 0) + 1;
    if (isWritten(parent, outer)) parameter.escapes = true;
  } else if (parent.type === "VariableDeclarator" && parent.id.type === "ObjectPattern") {
    readPattern(parameter, parent.id);
  } else if (parent.type !== "UnaryExpression" && parent.type !== "IfStatement") {
    parameter.escapes = true;
    const callee = parent.type === "CallExpression" && parent.callee !== node && calledName(parent);
    if (callee) parameter.passedTo = including(parameter.passedTo, callee);
  }
}

function readPattern(parameter: Parameter, pattern: SyntaxNode & { type: "ObjectPattern" }): void {
  for (const part of pattern.properties) {
    const name = part.type === "Property" && keyName(part.key, part.computed);
    if (name) parameter.reads = including(parameter.reads, name);
    else parameter.escapes = true;
  }
}

/** Repeats are dropped at the end. */
function including(names: string[] | undefined, name: string): string[] {
  names?.push(name);
  return names ?? [name];
}

function isImposed(node: FunctionNode, ancestors: readonly SyntaxNode[]): boolean {
  const parent = ancestors.at(-1);
  if (node.params.some((parameter) => "decorators" in parameter && parameter.decorators?.length)) return true;
  switch (parent?.type) {
    case "CallExpression":
    case "NewExpression":
    case "JSXExpressionContainer":
    case "Property":
    case "TSSatisfiesExpression":
      return true;
    case "VariableDeclarator":
      return annotationOf(parent.id) !== undefined;
    case "MethodDefinition": {
      const owner = ancestors.at(-3) as ClassNode;
      if (parent.kind === "constructor") {
        const injected = node.params.filter((parameter) => typeNameOf(annotationOf(parameterPattern(parameter))));
        return owner.decorators.length > 0 || injected.length * 2 > node.params.length;
      }
      const isOwn = parent.accessibility === "private" || parent.key.type === "PrivateIdentifier" || parent.static;
      // An override need not say that it is one.
      return !isOwn && (owner.superClass !== null || (owner.implements?.length ?? 0) > 0);
    }
    default:
      return false;
  }
}
