import { boundNames, type Collector, dottedName, type NodeOf, type SyntaxNode } from "@x/codebase";
import {
  calledName,
  type FunctionNode,
  functionName,
  isFunction,
  isVariable,
  isWritten,
  onFunctions,
  ownMember,
  parameterNames,
} from "../../facts/syntax.js";

export interface PureFunction {
  name: string;
  line: number;
  /** The fields that it reads through `this`. */
  fields: string[];
}

interface Candidate {
  node: FunctionNode;
  locals: Set<string>;
  parameters: Set<string>;
  fields: Set<string>;
  isPure: boolean;
}

const PURE_GLOBAL =
  /^(Math\.(?!random)\w+|JSON\.\w+|Object\.(keys|values|entries|fromEntries|hasOwn)|Array\.\w+|Number(\.\w+)?|String|Boolean|parseInt|parseFloat|isNaN|Set|Map|RegExp|\w*Error)$/;
const PURE_METHOD =
  /^(map|flatMap|flat|filter|forEach|reduce|some|every|find|findIndex|findLast|includes|indexOf|lastIndexOf|join|slice|concat|at|has|keys|values|entries|split|trim\w*|startsWith|endsWith|replace|replaceAll|match|test|substring|charAt|charCodeAt|pad(Start|End)|repeat|to(Lower|Upper)Case|toFixed|toString|toSorted|localeCompare)$/;
const LOCAL_METHOD = /^(push|pop|shift|unshift|splice|sort|reverse|add|set|get|delete)$/;
const LEAST_LINES = 8;

/** Private methods and named inner functions in which everything is known to be pure. */
export const purityCollector: Collector<PureFunction[]> = {
  id: "purity",
  collect({ ancestors, lineAt }) {
    const found: PureFunction[] = [];
    const open: Candidate[] = [];
    const letNames = new Set<string>();
    const spoil = (unless: (candidate: Candidate) => boolean = () => false): void => {
      for (const candidate of open) candidate.isPure &&= unless(candidate);
    };
    const rootOf = (node: SyntaxNode): string =>
      node.type === "MemberExpression" ? rootOf(node.object) : (dottedName(node) ?? "");
    const visitCall = (node: NodeOf<"CallExpression" | "NewExpression">): void => {
      if (open.length === 0 || PURE_GLOBAL.test(dottedName(node.callee) ?? "")) return;
      const method = node.callee.type === "MemberExpression" && !ownMember(node.callee) ? (calledName(node) ?? "") : "";
      if (!PURE_METHOD.test(method))
        spoil(({ locals }) => LOCAL_METHOD.test(method) && locals.has(rootOf(node.callee)));
    };

    const enter = (node: FunctionNode): void => {
      for (const { parameters } of open) for (const name of parameterNames(node)) parameters.add(name);
      if (!isHidden(node, ancestors) || node.async || lineAt(node.end) - lineAt(node.start) + 1 < LEAST_LINES) return;
      open.push({
        node,
        locals: new Set(),
        parameters: new Set(parameterNames(node)),
        fields: new Set(),
        isPure: true,
      });
    };
    const exit = (node: FunctionNode): void => {
      const candidate = open.at(-1)?.node === node ? open.pop() : undefined;
      if (candidate?.isPure)
        found.push({ name: functionName(node, ancestors), line: lineAt(node.start), fields: [...candidate.fields] });
    };

    return {
      visitors: {
        ...onFunctions(enter, exit),
        CallExpression: visitCall,
        NewExpression: visitCall,
        JSXElement: () => spoil(),
        TaggedTemplateExpression: () => spoil(),
        UnaryExpression: ({ operator }) => void (operator === "delete" && spoil()),
        VariableDeclaration({ kind, declarations }) {
          if (kind === "const" && open.length === 0) return;
          for (const name of declarations.flatMap(({ id }) => boundNames(id))) {
            if (kind !== "const") letNames.add(name);
            for (const { locals } of open) locals.add(name);
          }
        },
        Identifier(node) {
          if (open.length === 0 || !isVariable(node, ancestors.at(-1))) return;
          if (/^(window|document|process|globalThis)$/.test(node.name)) spoil();
          else if (letNames.has(node.name))
            spoil(({ locals, parameters }) => locals.has(node.name) || parameters.has(node.name));
        },
        MemberExpression(node) {
          if (open.length === 0) return;
          if (isWritten(node, ancestors.at(-1))) spoil(({ locals }) => locals.has(rootOf(node)));
          const field = ownMember(node);
          if (field) for (const { fields } of open) fields.add(field);
        },
      },
      finish: () => found,
    };
  },
};

function isHidden(node: FunctionNode, ancestors: readonly SyntaxNode[]): boolean {
  const parent = ancestors.at(-1);
  if (parent?.type === "MethodDefinition" || parent?.type === "PropertyDefinition") {
    return (
      !parent.override &&
      dottedName(parent.key) !== "constructor" &&
      (parent.accessibility === "private" || parent.key.type === "PrivateIdentifier")
    );
  }
  return (node.type === "FunctionDeclaration" || parent?.type === "VariableDeclarator") && ancestors.some(isFunction);
}
