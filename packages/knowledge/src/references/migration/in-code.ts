// A migration in code: TypeORM's own calls, or SQL that any other tool is handed as a string.
import { type Collector, dottedName, type NodeOf, type SyntaxNode, stringValue } from "@x/codebase";
import { CHANGES_SCHEMA, type Step, type Steps, stepsIn } from "../../formats/sql/steps.js";
import { elementsOf, methodOf, optionOf, stringsOf } from "../../support/calls.js";
import { enclosingNames } from "../../support/naming.js";

type Call = NodeOf<"CallExpression">;

export const mayHaveSteps = (text: string): boolean =>
  /\bup\b/.test(text) && (/queryRunner/i.test(text) || CHANGES_SCHEMA.test(text));

/** What a migration does on its way up. */
export const stepCollector: Collector<Steps> = {
  id: "migration steps",
  collect({ text, ancestors }) {
    const steps: Steps = [];
    if (!mayHaveSteps(text)) return { visitors: {}, finish: () => steps };
    const runner = /\bup\s*(?:=\s*(?:async\s*)?)?\(\s*(\w+)\s*(?::\s*QueryRunner|(?<=queryRunner)\))/.exec(text)?.[1];
    const visit = (call: Call): void => {
      if (enclosingNames(ancestors).includes("down")) return;
      if (!runner) steps.push(...stepsOfQuery(stringValue(call.arguments[0])));
      else if (dottedName(call.callee) === `${runner}.${methodOf(call)}`) steps.push(...stepsOfCall(call));
      else if (call.arguments.some((each) => each.type === "Identifier" && each.name === runner)) steps.push("unread");
    };
    return { visitors: { CallExpression: visit }, finish: () => steps };
  },
};

/** The options of `new Table({…})` and `new TableColumn({…})`. */
const optionsOf = (node?: SyntaxNode): SyntaxNode | undefined =>
  node?.type === "NewExpression" ? node.arguments[0] : node;
const nameOf = (node?: SyntaxNode): string => stringValue(optionOf(optionsOf(node), "name") ?? node) ?? "";

function stepsOfCall(call: Call): Steps {
  const [first, second, third] = call.arguments;
  const table = { sort: "table", owner: nameOf(first).replace(/.*\./, "") } as const;
  const each = (list?: SyntaxNode): (SyntaxNode | undefined)[] => (elementsOf(list)[0] ? elementsOf(list) : [list]);
  const drop = (column?: SyntaxNode): Step => ({ ...table, action: "drop", member: nameOf(column) });
  const add = (column?: SyntaxNode): Step => {
    const values = stringsOf(optionOf(optionsOf(column), "enum"));
    return { ...table, action: "add", member: nameOf(column), values: values.length > 0 ? values : undefined };
  };
  const ifNamed = (...steps: Step[]): Steps =>
    steps.map((step) => ([step.owner, step.member, step.to].includes("") ? "unread" : step));
  switch (methodOf(call)) {
    case "query":
      return stepsOfQuery(stringValue(first));
    case "createTable":
      return ifNamed({ ...table, action: "add" }, ...each(optionOf(optionsOf(first), "columns")).map(add));
    case "dropTable":
      return ifNamed({ ...table, action: "drop" });
    case "renameTable":
      return ifNamed({ ...table, action: "rename", to: nameOf(second) });
    case "addColumn":
    case "addColumns":
      return ifNamed(...each(second).map(add));
    case "dropColumn":
    case "dropColumns":
      return ifNamed(...each(second).map(drop));
    case "renameColumn":
    case "changeColumn":
      return ifNamed(drop(second), add(third));
    default:
      return /^changeColumns$|Check/.test(methodOf(call)) ? ["unread"] : [];
  }
}

function stepsOfQuery(sql: string | undefined): Steps {
  try {
    return sql === undefined ? ["unread"] : stepsIn(sql);
  } catch {
    return ["unread"];
  }
}
