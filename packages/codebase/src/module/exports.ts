import type { Node } from "oxc-parser";
import type { ParsedFile } from "../syntax/collector.js";
import { dottedName, keyName, stringValue, unwrap } from "../syntax/nodes.js";
import { type Declaration, type ModuleFacts, WHOLE_MODULE } from "./facts.js";

export type ExportTable = Pick<ModuleFacts, "exports" | "starExports" | "opaque">;

/** Adds what a top-level statement exports, as an ES module or as CommonJS. */
export function addExports(
  table: ExportTable,
  statement: Node,
  declared: readonly Declaration[],
  file: ParsedFile,
): void {
  const add = (name: string, local: string, at: Node, from?: string): void => {
    table.exports.push({ name, line: file.lineAt(at.start), local, from });
  };
  const addValue = (name: string, value: Node): void => {
    const from = requiredModule(value);
    add(name, from ? WHOLE_MODULE : value.type === "Identifier" ? value.name : name, value, from);
  };
  const addModuleValue = (value: Node): void => {
    const from = requiredModule(value);
    if (from) table.starExports.push(from);
    else if (value.type !== "ObjectExpression") {
      addValue("default", value);
      table.opaque = true;
    } else {
      for (const part of value.properties) {
        const name = part.type === "Property" && keyName(part.key, part.computed);
        const spread = part.type === "SpreadElement" && requiredModule(part.argument);
        if (name) addValue(name, part.value);
        else if (spread) table.starExports.push(spread);
        else table.opaque = true;
      }
    }
  };

  switch (statement.type) {
    case "ExportNamedDeclaration":
      for (const { name, line } of declared) table.exports.push({ name, line, local: name });
      for (const part of statement.specifiers) {
        add(keyName(part.exported) ?? "", keyName(part.local) ?? "", part, statement.source?.value);
      }
      break;
    case "ExportDefaultDeclaration":
      add("default", declared[0]?.name ?? dottedName(statement.declaration) ?? "default", statement);
      break;
    case "ExportAllDeclaration":
      if (statement.exported) add(keyName(statement.exported) ?? "", WHOLE_MODULE, statement, statement.source.value);
      else table.starExports.push(statement.source.value);
      break;
    case "TSExportAssignment":
      addModuleValue(unwrap(statement.expression));
      break;
    case "ExpressionStatement": {
      const { expression } = statement;
      if (expression.type !== "AssignmentExpression") break;
      const target = dottedName(expression.left) ?? "";
      const member = /^(?:module\.)?exports\.([^.]+)$/.exec(target)?.[1];
      if (target === "module.exports") addModuleValue(unwrap(expression.right));
      else if (member) addValue(member, unwrap(expression.right));
    }
  }
}

export function isRequireCall(node: Node): node is Node & { type: "CallExpression" } {
  return node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "require";
}

function requiredModule(node: Node): string | undefined {
  return isRequireCall(node) ? stringValue(node.arguments[0]) : undefined;
}
