import { type Collector, dottedName, keyName, type SyntaxNode, stringValue, unwrap } from "@x/codebase";
import { enclosingNames, nameGivenBy } from "../../support/naming.js";
import { constraintsOf } from "./constraints.js";

export type Field = [name: string, line: number, ...constraints: string[]];

/** A named set of values or of fields. */
export interface Shape {
  /** `enum`, `union` and `list` have values; `type` and `schema` have fields. */
  kind: "enum" | "union" | "list" | "type" | "schema";
  name: string;
  line: number;
  endLine: number;
  values?: string[];
  /** The names of an enum's members, where they are other words than its values. */
  names?: string[];
  fields?: Field[];
  /** The fields that may be left out. */
  optional?: string[];
  /** It takes further fields from another type. */
  extends?: true;
}

const MAX_VALUES = 100;
const OPTIONAL_VALUE = /\b(optional|nullish|default)\(/;
const SCHEMA_OBJECT = /^(z|zod|yup|Yup|Joi|joi|v)\.(object|strictObject|looseObject|object\.(shape|keys))$/;

export const shapeCollector: Collector<Shape[]> = {
  id: "coupling-shapes",
  collect({ text, ancestors, lineAt }) {
    const shapes: Shape[] = [];
    const add = (kind: Shape["kind"], name: string | undefined, node: SyntaxNode, content: Partial<Shape>): void => {
      const size = (content.values ?? content.fields ?? []).length;
      if (name && size > 0 && size <= MAX_VALUES)
        shapes.push({ kind, name, line: lineAt(node.start), endLine: lineAt(node.end), ...content });
    };
    const fieldsOf = (members: readonly SyntaxNode[]): Field[] =>
      members.flatMap((member): Field[] => {
        if (member.type !== "TSPropertySignature" && member.type !== "PropertyDefinition" && member.type !== "Property")
          return [];
        const name = keyName(member.key, member.computed);
        const isBehaviour =
          member.type !== "Property" && member.typeAnnotation?.typeAnnotation.type === "TSFunctionType";
        if (!name || isBehaviour || ("static" in member && member.static)) return [];
        const validators =
          member.type === "Property"
            ? [member.value]
            : member.type === "PropertyDefinition"
              ? member.decorators.map(({ expression }) => expression)
              : [];
        return [[name, lineAt(member.key.start), ...validators.flatMap(constraintsOf).sort()]];
      });
    const withFields = (members: readonly SyntaxNode[]): Partial<Shape> => {
      const optional = members.flatMap((member) => optionalNameOf(member, text) ?? []);
      return { fields: fieldsOf(members), optional: optional.length > 0 ? optional : undefined };
    };
    const allStrings = (nodes: readonly (SyntaxNode | null)[]): string[] | undefined => {
      if (stringValue(nodes[0]) === undefined) return undefined;
      const values = nodes.map((node) => stringValue(node));
      return values.length > 1 && values.every((value) => value !== undefined) ? values : undefined;
    };

    return {
      visitors: {
        TSEnumDeclaration(node) {
          const names = node.body.members.map(({ id }) => keyName(id) ?? "");
          const values = node.body.members.map(({ id, initializer }) => stringValue(initializer) ?? keyName(id) ?? "");
          const areAlike = names.every((name, index) => sameWord(name, values[index]));
          add("enum", node.id.name, node, { values, names: areAlike ? undefined : names });
        },
        TSTypeAliasDeclaration(node) {
          const type = node.typeAnnotation;
          if (type.type === "TSTypeLiteral") add("type", node.id.name, node, withFields(type.members));
          if (type.type !== "TSUnionType") return;
          add("union", node.id.name, node, {
            values: allStrings(type.types.map((part) => (part.type === "TSLiteralType" ? part.literal : part))),
          });
        },
        TSInterfaceDeclaration(node) {
          add("type", node.id.name, node, {
            ...withFields(node.body.body),
            extends: node.extends.length > 0 || undefined,
          });
        },
        ClassDeclaration(node) {
          const fields = fieldsOf(node.body.body);
          const isValidated = fields.some((field) => field.length > 2);
          const isData = node.body.body.filter(({ type }) => type === "MethodDefinition").length < fields.length / 2;
          if (isValidated || isData)
            add(isValidated ? "schema" : "type", node.id?.name, node, {
              ...withFields(node.body.body),
              extends: node.superClass ? true : undefined,
            });
        },
        CallExpression(node) {
          const [shape] = node.arguments;
          if (shape?.type !== "ObjectExpression" || !SCHEMA_OBJECT.test(dottedName(node.callee) ?? "")) return;
          add("schema", enclosingNames(ancestors).slice(-2).join(".") || "default", node, withFields(shape.properties));
        },
        ArrayExpression(node) {
          const values = allStrings(node.elements);
          if (!values) return;
          const holder = ancestors.findLast((above) => !/^(TSAs|TSSatisfies|New)Expression$/.test(above.type));
          const isEnumCall =
            holder?.type === "CallExpression" &&
            /(enum|oneOf|valid|IsIn|picklist)$/i.test(dottedName(holder.callee) ?? "");
          const isLookup = holder?.type === "MemberExpression" && keyName(holder.property) === "includes";
          const name =
            isEnumCall || isLookup
              ? enclosingNames(ancestors).at(-1)
              : holder?.type === "VariableDeclarator"
                ? nameGivenBy(holder)
                : undefined;
          add("list", name, node, { values });
        },
        VariableDeclarator(node) {
          const value = node.init?.type === "TSAsExpression" ? unwrap(node.init) : undefined;
          if (value?.type !== "ObjectExpression") return;
          // An enum spelt as `{ DRAFT: "draft" } as const`, as opposed to a table of labels.
          const parts = value.properties.map((part) =>
            part.type === "Property" && sameWord(keyName(part.key), stringValue(part.value)) ? part.value : null,
          );
          add("enum", nameGivenBy(node), node, { values: allStrings(parts) });
        },
      },
      finish: () => shapes,
    };
  },
};

export function optionalNameOf(member: SyntaxNode, text: string): string | undefined {
  if (member.type !== "TSPropertySignature" && member.type !== "PropertyDefinition" && member.type !== "Property")
    return undefined;
  const isOptional =
    member.optional ||
    (member.type === "Property" &&
      OPTIONAL_VALUE.test(text.slice(Math.max(member.start, member.end - 80), member.end)));
  return isOptional ? keyName(member.key, member.computed) : undefined;
}

function sameWord(a: string | undefined, b: string | undefined): boolean {
  const letters = (text = ""): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  return a !== undefined && letters(a) === letters(b);
}
