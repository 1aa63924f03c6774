import { type Collector, keyName, type NodeOf, type SyntaxNode, stringValue } from "@x/codebase";
import type { Member, Relation } from "../../kinds/table/relation.js";
import { methodOf, optionOf, stringsOf } from "../../support/calls.js";

type Call = NodeOf<"CallExpression">;

const COLUMN = /^(Primary|PrimaryGenerated|CreateDate|UpdateDate|DeleteDate|Version)?Column$/;

function decoratorOf({ decorators = [] }: { decorators?: NodeOf<"Decorator">[] }, name: RegExp): Call | undefined {
  const calls = decorators.flatMap(({ expression }) => (expression.type === "CallExpression" ? expression : []));
  return calls.find((call) => name.test(methodOf(call)));
}

export const entityCollector: Collector<Relation[]> = {
  id: "typeorm entities",
  collect({ text, lineAt }) {
    const relations: Relation[] = [];
    const columnOf = (field: SyntaxNode): Member[] => {
      const key = field.type === "PropertyDefinition" && keyName(field.key, field.computed);
      const column = key && decoratorOf(field, COLUMN);
      const mark = key && (column || decoratorOf(field, /^JoinColumn$/) || decoratorOf(field, /^ManyToOne$/));
      // `@Column(() => Address)` embeds the columns of another class.
      if (!mark || (column && mark.arguments[0]?.type === "ArrowFunctionExpression")) return [];
      const options = mark.arguments.at(-1);
      const given = stringValue(optionOf(options, "name"));
      const isHidden = optionOf(options, "name") !== undefined || options?.type === "Identifier";
      const name = given ?? (column ? key : `${key}Id`);
      const values = stringsOf(optionOf(options, "enum"));
      return [
        { name, line: lineAt(field.key.start), isImplicit: !given, isGuess: !given && (isHidden || !column), values },
      ];
    };
    const visit = (node: NodeOf<"ClassDeclaration">): void => {
      const mark = decoratorOf(node, /^Entity$/);
      if (!mark || !node.id || !/["']typeorm["']/.test(text)) return;
      const [first] = mark.arguments;
      const given = first?.type === "ObjectExpression" ? optionOf(first, "name") : first;
      const name = given ? stringValue(given) : node.id.name;
      if (!name || optionOf(mark.arguments.at(-1), "synchronize")) return;
      const members = node.body.body.flatMap(columnOf);
      const place = { line: lineAt(node.id.start), symbol: node.id.name };
      relations.push({
        ...place,
        sort: "table",
        flavour: "typeorm",
        name,
        isImplicit: !given,
        members,
        isOpen: !!node.superClass,
      });
    };
    return { visitors: { ClassDeclaration: visit }, finish: () => relations };
  },
};
