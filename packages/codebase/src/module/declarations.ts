import type { Node } from "oxc-parser";
import type { ParsedFile } from "../syntax/collector.js";
import { boundNames, dottedName, unwrap } from "../syntax/nodes.js";
import type { Declaration } from "./facts.js";

type Shape = Omit<Declaration, "name" | "line" | "endLine" | "references">;

/** What a top-level statement declares. An unnamed default export is called "default". */
export function declarationsOf(statement: Node, { lineAt }: ParsedFile): Declaration[] {
  const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
  const node = isExport ? statement.declaration : statement;
  if (!node) return [];
  const declare = (name: string, at: Node, shape: Shape): Declaration => ({
    name,
    line: lineAt("id" in at && at.id ? at.id.start : at.start),
    endLine: lineAt(at.end),
    ...shape,
    references: [],
  });
  if (node.type === "VariableDeclaration") {
    return node.declarations.flatMap((part) =>
      boundNames(part.id).map((name) => declare(name, part, shapeOfValue(part.init))),
    );
  }
  const shape = shapeOfDeclaration(node);
  const name = "id" in node && node.id?.type === "Identifier" ? node.id.name : undefined;
  if (shape && name) return [declare(name, node, shape)];
  const isUnnamedDefault = statement.type === "ExportDefaultDeclaration" && node.type !== "Identifier";
  return isUnnamedDefault ? [declare("default", node, shape ?? shapeOfValue(node))] : [];
}

function shapeOfDeclaration(node: Node): Shape | undefined {
  switch (node.type) {
    case "FunctionDeclaration":
    case "TSDeclareFunction":
      return { kind: "function" };
    case "ClassDeclaration": {
      const decorators = node.decorators.flatMap(({ expression }) => dottedName(expression) ?? []);
      return {
        kind: "class",
        ...countMembers(node.body.body),
        abstract: node.abstract || undefined,
        base: dottedName(node.superClass),
        decorators: decorators.length > 0 ? decorators : undefined,
      };
    }
    case "TSInterfaceDeclaration":
      return { kind: "interface", ...countMembers(node.body.body), base: dottedName(node.extends[0]?.expression) };
    case "TSTypeAliasDeclaration":
      return {
        kind: "type",
        ...(node.typeAnnotation.type === "TSFunctionType"
          ? { fields: 0, methods: 1 }
          : countMembers(membersOf(node.typeAnnotation))),
      };
    case "TSEnumDeclaration":
      return { kind: "enum", fields: node.body.members.length };
    case "TSModuleDeclaration":
      return node.global ? undefined : { kind: "namespace" };
    default:
      return undefined;
  }
}

function shapeOfValue(wrapped: Node | null): Shape {
  const value = wrapped && unwrap(wrapped);
  if (isCallable(value)) return { kind: "function" };
  if (value?.type === "NewExpression") return { kind: "variable", madeBy: `new ${dottedName(value.callee)}` };
  if (value?.type === "CallExpression") return { kind: "variable", madeBy: dottedName(value) };
  if (value?.type === "ObjectExpression") return { kind: "variable", ...countMembers(value.properties) };
  return { kind: "variable" };
}

function membersOf(type: Node): Node[] {
  if (type.type === "TSTypeLiteral") return type.members;
  if (type.type === "TSIntersectionType" || type.type === "TSUnionType") return type.types.flatMap(membersOf);
  if (type.type === "TSTypeReference") return type.typeArguments?.params.flatMap(membersOf) ?? [];
  return [];
}

function countMembers(members: readonly Node[]): { fields: number; methods: number } {
  const methods = members.filter(
    (member) =>
      /Method|CallSignature|ConstructSignature/.test(member.type) ||
      ("value" in member && isCallable(member.value as Node | null)) ||
      ("typeAnnotation" in member &&
        member.typeAnnotation?.type === "TSTypeAnnotation" &&
        isCallable(member.typeAnnotation.typeAnnotation)),
  ).length;
  return { fields: members.length - methods, methods };
}

function isCallable(node: Node | null | undefined): boolean {
  return (
    node?.type === "ArrowFunctionExpression" || node?.type === "FunctionExpression" || node?.type === "TSFunctionType"
  );
}
