import { type Collector, dottedName, type SyntaxNode } from "@x/codebase";
import { type Claim, keyOf, type Lookup } from "../../claim.js";
import { singular, wordsOf } from "../../support/names.js";
import { singularOrPlural } from "../../support/words.js";
import { keyMemberOf, memberOf, symbolAt } from "../set/members.js";

/** The fields that code strips from a record before it passes the rest on. */
export interface Omission {
  /** What they are taken from, as the code names it. */
  source: string;
  fields: string[];
}
export type OmitClaim = Claim<Omission>;

/** What a field is: a `token` for `refreshTokens`. Nothing for `userId` or `createdAt`, which every table has. */
export function sortOf(field: string): string | undefined {
  const word = wordsOf(field).at(-1) ?? "";
  return word.length > 2 ? singular(word) : undefined;
}

export const sortLookupsOf = (fields: readonly string[]): Lookup[] =>
  [...new Set(fields.flatMap((field) => sortOf(field) ?? []))].map((sort) => ({
    key: keyOf("omitted", sort),
    words: [singularOrPlural(sort)],
  }));

export const sortKeysOf = (fields: readonly string[]): number[] => sortLookupsOf(fields).map(({ key }) => key);

function fieldsIn(node: SyntaxNode | null): string[] {
  if (node?.type === "ArrayExpression") return node.elements.flatMap(fieldsIn);
  if (node?.type === "ObjectExpression" || node?.type === "ObjectPattern")
    return node.properties.flatMap((part) => (part.type === "Property" && keyMemberOf(part)?.name) || []);
  return node?.type === "Literal" ? [memberOf(node)?.name ?? []].flat() : [];
}

/** `schema.omit({ … })`, `omit(record, […])` and `const { …, ...rest } = record`. */
export const omitCollector: Collector<OmitClaim[]> = {
  id: "omissions",
  collect({ ancestors, lineAt }) {
    const claims: OmitClaim[] = [];
    const add = (node: SyntaxNode, source: string | undefined, fields: string[]): void => {
      const keys = sortKeysOf(fields);
      if (!source || keys.length === 0) return;
      const site = { line: lineAt(node.start), endLine: lineAt(node.end), symbol: symbolAt(ancestors) };
      claims.push({ kind: "omit", role: "restates", keys, site, value: { source, fields } });
    };
    return {
      visitors: {
        CallExpression(node) {
          const { callee, arguments: given } = node;
          const name = callee.type === "MemberExpression" ? callee.property : callee;
          if (name.type !== "Identifier" || name.name !== "omit") return;
          const record = given.length === 1 && callee.type === "MemberExpression" ? callee.object : given[0];
          add(node, dottedName(record), given.filter((each) => each !== record).flatMap(fieldsIn));
        },
        VariableDeclarator({ id, init }) {
          if (id.type === "ObjectPattern" && id.properties.at(-1)?.type === "RestElement")
            add(id, dottedName(init), fieldsIn(id));
        },
      },
      finish: () => claims,
    };
  },
};
