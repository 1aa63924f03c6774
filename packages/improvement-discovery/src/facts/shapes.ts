import { type Collector, keyName, type SyntaxNode } from "@x/codebase";
import { annotationOf, functionName, onFunctions, parameterPattern, typeNameOf } from "./syntax.js";

export interface Shape {
  name: string;
  line: number;
  /** It is written out on a parameter. */
  inline?: true;
  members: string[];
  /** The members that can be called or are named like a service, that are booleans, and that are lists or maps. */
  behaviour?: string[];
  flags?: string[];
  lists?: string[];
}

const LEAST_MEMBERS = 5;
const SERVICE_TYPE = /(Service|Manager|Repository|Repo|Client|Logger|Registry|Runner|Factory|Gateway|Bus|Emitter)$/;
const LIST_TYPE = /^(Readonly)?(Array|Set|Map|Record)$/;

/** Object types that are wide, or that hold a flag beside a list. */
export const shapesCollector: Collector<Shape[]> = {
  id: "shapes",
  collect({ ancestors, lineAt }) {
    const shapes: Shape[] = [];
    const add = (name: string, at: SyntaxNode, nodes: readonly SyntaxNode[], inline?: true): void => {
      if (nodes.length < 2) return;
      const types = new Map<string, SyntaxNode | undefined>();
      for (const node of nodes) {
        const key = "key" in node && keyName(node.key, "computed" in node && node.computed);
        if (key) types.set(key, node.type === "TSMethodSignature" ? node : annotationOf(node));
      }
      const those = (test: (type: SyntaxNode) => boolean): string[] | undefined => {
        const keys: string[] = [];
        for (const [key, type] of types) if (type && test(type)) keys.push(key);
        return keys.length > 0 ? keys : undefined;
      };
      const [flags, lists] = [those(({ type }) => type === "TSBooleanKeyword"), those(isList)];
      if (types.size < LEAST_MEMBERS && !(flags && lists)) return;
      shapes.push({
        name,
        line: lineAt(at.start),
        inline,
        members: [...types.keys()],
        behaviour: those(isBehaviour),
        flags,
        lists,
      });
    };
    return {
      visitors: {
        TSInterfaceDeclaration: ({ id, body }) => add(id.name, id, body.body),
        TSTypeAliasDeclaration: ({ id, typeAnnotation }) => add(id.name, id, membersOf(typeAnnotation)),
        ...onFunctions((node) => {
          for (const parameter of node.params) {
            const members = membersOf(annotationOf(parameterPattern(parameter)));
            if (members.length > 0) add(functionName(node, ancestors), node, members, true);
          }
        }),
      },
      finish: () => shapes,
    };
  },
};

function membersOf(type: SyntaxNode | undefined): SyntaxNode[] {
  if (type?.type === "TSTypeLiteral") return type.members;
  if (type?.type === "TSIntersectionType") return type.types.flatMap(membersOf);
  const isReadonly = type?.type === "TSTypeReference" && keyName(type.typeName) === "Readonly";
  return isReadonly ? membersOf(type.typeArguments?.params[0]) : [];
}

function isBehaviour(type: SyntaxNode): boolean {
  return (
    type.type === "TSMethodSignature" || type.type === "TSFunctionType" || SERVICE_TYPE.test(typeNameOf(type) ?? "")
  );
}

function isList(type: SyntaxNode): boolean {
  return type.type === "TSArrayType" || type.type === "TSTypeOperator" || LIST_TYPE.test(typeNameOf(type) ?? "");
}
