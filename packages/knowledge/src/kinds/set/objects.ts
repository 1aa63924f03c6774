import { type Collector, dottedName, FRAMEWORKS, keyName, type NodeOf, type SyntaxNode, unwrap } from "@x/codebase";
import { optionalNameOf } from "../shape/collect.js";
import { holderOf, keyMemberOf, symbolAt } from "./members.js";
import { type Form, type SetClaim, type SetValue, setClaim } from "./set.js";

const DECLARING_CALLS = new Set(FRAMEWORKS.flatMap(({ tables }) => tables?.declaringCalls ?? []));
const SCHEMA_CALL = /(^|\.)(object|extend|shape|keys|Schema)$/;
/** A type that asks for every member of some set as a key. */
const EVERY_KEY =
  /^:?\s*(Readonly<\s*)?(Record<\s*(?!string\b|number\b|any\b|PropertyKey\b)|\{\s*(readonly\s*)?\[\w+ in [^\]]+\]\s*:)/;
const UNTYPED_SOURCE = /(\.json|JSON\.parse|\b(req|request|ctx)\.(body|query))$/;

/** The keys of objects, of types without a name, of destructuring, and of what is read from untyped data. */
export const objectCollector: Collector<SetClaim[]> = {
  id: "objects",
  collect({ text, ancestors, lineAt }) {
    const claims: SetClaim[] = [];
    const untyped = new Map<string, { claimAt: SetClaim["site"]; scope: SyntaxNode; members: string[] }>();
    const siteOf = (node: SyntaxNode): SetClaim["site"] => ({
      line: lineAt(node.start),
      endLine: lineAt(node.end),
      symbol: symbolAt(ancestors),
    });
    const add = (node: SyntaxNode, parts: readonly SyntaxNode[], value: Omit<SetValue, "members">): void => {
      const members = parts.flatMap((part) => ("key" in part && "computed" in part && keyMemberOf(part)) || []);
      const isSchema = value.form === "schema" || value.form === "type";
      claims.push(
        ...setClaim(siteOf(node), {
          ...value,
          members: members.map(({ name }) => name),
          optional: isSchema ? parts.flatMap((part) => optionalNameOf(part, text) ?? []) : undefined,
          owner: members[0]?.owner,
          isOpen: value.isOpen || members.length < parts.length,
        }),
      );
    };
    const isChecked = (): boolean => {
      const [holder, parent] = [holderOf(ancestors), ancestors.at(-1)];
      const cast = ancestors.slice(-2).find((node) => node.type === "TSSatisfiesExpression");
      const type =
        (cast?.type === "TSSatisfiesExpression" && parent?.type.startsWith("TS") && cast.typeAnnotation) ||
        (holder?.type === "VariableDeclarator" && holder.id.typeAnnotation) ||
        (holder?.type === "PropertyDefinition" && holder.typeAnnotation);
      return Boolean(type && EVERY_KEY.test(text.slice(type.start, type.end)));
    };
    const finishReads = (name: string): void => {
      const reads = untyped.get(name);
      if (reads) claims.push(...setClaim(reads.claimAt, { form: "reads", members: reads.members }));
    };

    return {
      visitors: {
        ObjectExpression(node) {
          // The rows of a list are read as columns.
          if (node.properties.length < 2 || ancestors.at(-1)?.type === "ArrayExpression") return;
          const form = formOf(node, ancestors);
          if (form === "payload" && node.properties.length < 3) return;
          const holder = ancestors.at(-1);
          const isExtension = holder?.type === "CallExpression" && /\.extend$/.test(dottedName(holder.callee) ?? "");
          add(node, node.properties, { form, isChecked: isChecked(), isOpen: isExtension });
        },
        TSTypeLiteral(node) {
          const isOpen = ancestors.at(-1)?.type === "TSIntersectionType";
          if (node.members.length >= 2) add(node, node.members, { form: "type", isOpen });
        },
        ObjectPattern(node) {
          const holder = ancestors.at(-1);
          const isUntyped = holder?.type === "VariableDeclarator" && hasNoType(holder);
          if (node.properties.length >= (isUntyped ? 2 : 3))
            add(node, node.properties, { form: isUntyped ? "reads" : "pattern" });
        },
        VariableDeclarator(node) {
          const scope = ancestors.at(-2);
          if (node.id.type !== "Identifier" || !scope || !hasNoType(node)) return;
          finishReads(node.id.name);
          untyped.set(node.id.name, { claimAt: siteOf(node), scope, members: [] });
        },
        MemberExpression(node) {
          const reads = node.object.type === "Identifier" ? untyped.get(node.object.name) : undefined;
          const name = reads && node.end <= reads.scope.end && keyName(node.property, node.computed);
          if (!name) return;
          reads.members.push(name);
          reads.claimAt.endLine = lineAt(node.end);
        },
      },
      finish() {
        for (const name of untyped.keys()) finishReads(name);
        return claims;
      },
    };
  },
};

function hasNoType({ id, init }: NodeOf<"VariableDeclarator">): boolean {
  const value = init?.type === "AwaitExpression" ? init.argument : init;
  return !id.typeAnnotation && value?.type !== "TSAsExpression" && UNTYPED_SOURCE.test(dottedName(value) ?? "");
}

function formOf({ properties }: NodeOf<"ObjectExpression">, ancestors: readonly SyntaxNode[]): Form {
  const [holder, parent] = [holderOf(ancestors), ancestors.at(-1)];
  const callee = (parent && "callee" in parent && dottedName(parent.callee)) || "";
  const isJsonSchema = holder?.type === "Property" && keyName(holder.key) === "properties";
  if (isJsonSchema || DECLARING_CALLS.has(callee) || SCHEMA_CALL.test(callee)) return "schema";
  let [picked, copied, computed] = [0, 0, 0];
  for (const part of properties) {
    if (part.type !== "Property") continue;
    const value = unwrap(part.value.type === "LogicalExpression" ? part.value.left : part.value);
    if (part.computed) computed++;
    else if (value.type === "Literal" && value.value === true) picked++;
    else if (value.type === "MemberExpression" && keyName(value.property) === keyName(part.key)) copied++;
  }
  const half = properties.length / 2;
  if (picked > half) return "pick";
  if (copied >= half) return "copy";
  const isTopLevel = !ancestors.some(({ type }) => type === "BlockStatement" || type === "CallExpression");
  const isNamed = holder?.type === "VariableDeclarator" || holder?.type === "PropertyDefinition";
  return computed > half || isNamed || isTopLevel ? "table" : "payload";
}
