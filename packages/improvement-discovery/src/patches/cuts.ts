import { splitName } from "@x/codebase";
import type { ts as TS } from "ts-morph";
import { spanOf } from "../support/collections.js";
import { lastName, pascalCase, topicWords } from "../support/names.js";
import { code, codeList, shorten } from "../support/prose.js";
import type { Flow, Variable } from "./flow.js";
import { findAll, functionAround, holds, linesOfNodes, loneDeclaration, ts, withoutLastBreak } from "./typescript.js";

/** Lines of a function that its author has given a name, in some way. */
export interface Cut {
  nodes: readonly TS.Node[];
  becomes: "function" | "hook" | "component";
  name: string;
  /** What the lines are, such as "the case `"add"`". */
  what: string;
  /** Of a closure that has a name: it `moves` whole, or stays and `forwards` to what was its body. */
  closure?: "moves" | "forwards";
  /** In a case of `switch (event.name)`: what that tells of `event`. */
  narrows?: { name: string; key: string; labels: string };
}

/** One that would do the same elsewhere, given its variables. */
export type SafeCut = Cut & Flow;

const MOST_WORDS = 4;
const LEAST_CLOSURE_LINES = 30;
/** A comment that starts so explains the code, and does not say what it does. */
const NO_COMMAND =
  /^(this|that|we|i|it|if|an?|the|when|for|only|in|on|no|not|since|because|end|must|should|now|then|also|\w+(ing|ly|ed|[^s]s))$/;
/** A comment speaks for so many paragraphs at most. */
const MOST_PARAGRAPHS = 3;
const nameFrom = (verb: string, text: string): string => verb + pascalCase(splitName(text));
const quoted = (node: TS.Node): string => code(shorten(node.getText(), 50));
const bodyOf = (node: TS.Node): readonly TS.Node[] => (ts.isBlock(node) ? node.statements : [node]);

export const callsHook = (node: TS.Node): boolean =>
  findAll(node, ts.isCallExpression).some(
    (call) => /(^|\.)use[A-Z]\w*$/.test(call.expression.getText()) && functionAround(call) === functionAround(node),
  );

/** Also one in a wrapper, such as `memoize(() => …)`. */
function declaresClosure(statement: TS.Node): boolean {
  const value = loneDeclaration([statement])?.initializer;
  const inner = value && ts.isCallExpression(value) && ts.isIdentifier(value.expression) ? value.arguments[0] : value;
  return ts.isFunctionDeclaration(statement) || (inner !== undefined && ts.isFunctionLike(inner));
}

/** They may overlap, and are not yet known to be safe. */
export function cutsIn(fn: TS.FunctionLikeDeclaration, variables: readonly Variable[]): Cut[] {
  const cuts = findAll(fn.body ?? fn, (_): _ is TS.Node => true).flatMap((node) => [
    ...(ts.isBlock(node) ? [...sectionsOf(node), ...valuesOf(node, variables)] : []),
    ...(ts.isCaseClause(node) ? caseAt(node) : []),
    ...(ts.isIfStatement(node) ? branchAt(node) : []),
    ...(ts.isForOfStatement(node) ? loopAt(node) : []),
    ...closureAt(node),
    ...markupAt(node),
  ]);
  // A hook can only be called from a hook, at the top of the component.
  return cuts.filter(({ nodes, becomes }) =>
    becomes === "hook" ? nodes[0]?.parent === fn.body : nodes.length > 0 && !nodes.some(callsHook),
  );
}

function caseAt(clause: TS.CaseClause): Cut[] {
  const nodes = withoutLastBreak(clause.statements.flatMap(bodyOf));
  if (new Set(nodes.map(({ parent }) => parent)).size > 1) return [];
  const {
    clauses,
    parent: { expression: subject },
  } = clause.parent;
  const upToHere = clauses.slice(0, clauses.indexOf(clause) + 1);
  const start = upToHere.findLastIndex((each) => each !== clause && each.statements.length > 0) + 1;
  const labels = upToHere
    .slice(start)
    .filter(ts.isCaseClause)
    .map(({ expression }) => expression);
  const [label = clause.expression] = labels;
  const texts = labels.map((each) => each.getText());
  const narrows = ts.isPropertyAccessExpression(subject)
    ? { name: subject.expression.getText(), key: subject.name.text, labels: texts.join(" | ") }
    : undefined;
  const name = nameFrom("handle", ts.isStringLiteralLike(label) ? label.text : lastName(label.getText()));
  return [{ nodes, becomes: "function", name, what: `the case ${codeList(texts, 2)}`, narrows }];
}

function loopAt({ statement, initializer, expression }: TS.ForOfStatement): Cut[] {
  const [, item] = /^\w+ (\w{3,})$/.exec(initializer.getText()) ?? [];
  const what = `the body of the loop over ${quoted(expression)}`;
  return item ? [{ nodes: bodyOf(statement), becomes: "function", name: nameFrom("process", item), what }] : [];
}

function branchAt(branch: TS.IfStatement): Cut[] {
  const { expression: test, thenStatement: body } = branch;
  const about = subjectOf(operandsOf(test.getText())[0] ?? "");
  // With its condition, a branch keeps what that tells of a property's type.
  const isNarrowed =
    test.getText().includes("?.") ||
    findAll(test, ts.isPropertyAccessExpression).some((each) => body.getText().includes(each.getText()));
  const nodes = isNarrowed && !branch.elseStatement && ts.isBlock(branch.parent) ? [branch] : bodyOf(body);
  const what = `the branch for ${quoted(test)}`;
  const verb = findAll(body, ts.isJsxElement).length > 0 ? "render" : "handle";
  // That there is an `element` does not say what is done with it.
  const isTelling = about && topicWords(about).length > Number(about === test.getText().split(" ")[0]);
  return isTelling ? [{ nodes, becomes: "function", name: nameFrom(verb, about), what }] : [];
}

const operandsOf = (test: string): string[] => test.replace(/\s+/g, " ").split(" && ");

/** What a condition is about, where one name says so: "jwt" for `kind === "jwt"`, and "no user" for `!user`. */
function subjectOf(test: string): string | undefined {
  const [, label] = /^[\w.?]+(?: ===? |\.(?:startsWith|includes|has)\()["']?([\w.:/-]+)["']?\)?$/.exec(test) ?? [];
  const [, not, name] = /^(!?)([\w.?]+?)(\??\.length( > 0)?| !==? (undefined|null))?$/.exec(test) ?? [];
  if (label)
    return /^(\d|true$|false$|null$|undefined$)/.test(label) ? undefined : /["']/.test(test) ? label : lastName(label);
  return name && `${not ? "no " : ""}${lastName(name).replace(/^(is|has|should)(?=[A-Z])/, "")}`;
}

/** A closure that has a name, or the body of one that has or is registered under one. */
function closureAt(node: TS.Node): Cut[] {
  if (!ts.isFunctionLike(node) || !("body" in node) || !node.body || !ts.isBlock(node.body)) return [];
  const call = ts.isCallExpression(node.parent) ? node.parent : undefined;
  const holder = ts.isJsxExpression(node.parent) || call ? node.parent.parent : node.parent;
  const [event] = call?.arguments.filter(ts.isStringLiteralLike) ?? [];
  const own = (node.name ?? (holder as TS.NamedDeclaration).name)?.getText() ?? "";
  const known = event?.text ?? (/^[\w$]+$/.test(own) ? own : "");
  if (spanOf(linesOfNodes([node])) < LEAST_CLOSURE_LINES) return [];
  // A map or a filter only computes a value, and `valuesOf` takes the whole of that.
  if (!known || (call && !event && !callsHook(call))) return [];
  const verb = event || /^on[A-Z]/.test(known) ? "handle" : /^handle[A-Z]/.test(known) ? "process" : "run";
  const name = nameFrom(verb, known.replace(/^(on|handle)(?=[A-Z])/, ""));
  const what = `the body of ${event ? "the handler of " : ""}${code(known)}`;
  const body: Cut = { nodes: node.body.statements, becomes: "function", name, what };
  const statement = ts.findAncestor(node, ts.isStatement) as TS.Node;
  const isDeclared = statement === node || loneDeclaration([statement])?.initializer === node;
  // It is moved by whole lines.
  if (!isDeclared || !/\n[ \t]*$/.test(statement.getFullText().slice(0, statement.getLeadingTriviaWidth())))
    return [body];
  return [
    { nodes: [statement], becomes: "function", name: known, what: `the closure ${code(known)}`, closure: "moves" },
    { ...body, closure: "forwards" },
  ];
}

/** The first line of the comment above a node, if that is prose. */
function remarkAbove(node: TS.Node | undefined): string | undefined {
  const above =
    node && ts.isJsxExpression(node) && !node.expression
      ? node.getText()
      : node?.getFullText().slice(0, node.getLeadingTriviaWidth());
  const words = /(?:\n\s*|^\{)\/[/*]+[\s*=-]*(\p{L}[^\n*]*)/u.exec(above ?? "")?.[1]?.trim();
  return words && !/[;={}]|lint|ignore|^(TODO|FIXME|NOTE)/i.test(words)
    ? words.replace(/^step \d+\W*/i, "")
    : undefined;
}

/** "validateFields" for a statement under "Validate all fields, so that…". */
export function nameAbove(statement: TS.Node | undefined): string | undefined {
  const [command = ""] = (remarkAbove(statement) ?? "").split(/[,.:(]| (?:-|so|if|when|to|for|from|using|based) /);
  const [verb = "", ...rest] = splitName(command);
  const topic = topicWords(rest.join(" ")).filter((word) => !/^(that|this|their|are|any|following)$/.test(word));
  // Without its "not", a name would say the opposite.
  const words = rest.filter((word) => topic.includes(word) || /^not?$/.test(word));
  return NO_COMMAND.test(verb) || words.length === 0 || words.length > MOST_WORDS
    ? undefined
    : verb + pascalCase(words);
}

/** The statements from a comment that says what they do, up to the next comment. */
function sectionsOf({ statements }: TS.Block): Cut[] {
  const starts = statements.flatMap((statement, at) => (remarkAbove(statement) ? at : []));
  return starts.flatMap((start, index): Cut[] => {
    const isCompound = findAll(statements[start] as TS.Node, ts.isBlock).length > 0;
    const nodes = statements.slice(start, isCompound ? start + 1 : starts[index + 1]);
    const paragraphs = 1 + nodes.slice(1).filter((node) => /^.*\n\s*\n/.test(node.getFullText())).length;
    const name = nameAbove(nodes[0]);
    // To hand the end of a function to another only cuts it in two.
    if (
      !name ||
      paragraphs > MOST_PARAGRAPHS ||
      nodes.some((node) => ts.isReturnStatement(node) || declaresClosure(node))
    )
      return [];
    return [{ nodes, becomes: "function", name, what: `the section "${shorten(remarkAbove(nodes[0]) ?? "", 60)}"` }];
  });
}

const isLogic = (node: TS.Node): node is TS.Node =>
  [ts.isCallExpression, ts.isConditionalExpression, ts.isBinaryExpression, ts.isBlock].some((is) => is(node));

/** A variable or an effect, with the declarations above that only it needs and the statements below that fill it in. */
function valuesOf({ statements }: TS.Block, variables: readonly Variable[]): Cut[] {
  const declaredIn = (node: TS.Node): Variable[] => variables.filter(({ declaration }) => holds([node], declaration));
  return statements.flatMap((statement, at): Cut[] => {
    const isHook = callsHook(statement);
    const [subject = ""] = ts.isVariableStatement(statement) ? declaredIn(statement).map(({ name }) => name) : [];
    if (!subject && !isHook) return [];
    const fillsIn = new RegExp(
      String.raw`(?<![\w.])${subject.replaceAll("$", "\\$")}([.[]\S*)?( [+|?]*= |\.(push|add|set)\()`,
    );
    const nodes: TS.Node[] = [statement];
    for (const next of isHook ? [] : statements.slice(at + 1)) {
      if (ts.isVariableStatement(next) || ts.isReturnStatement(next) || !fillsIn.test(next.getText())) break;
      nodes.push(next);
    }
    for (const above of statements.slice(0, at).reverse()) {
      const isOwn = ({ uses }: Variable): boolean => uses.every((use) => holds([above, ...nodes], use));
      if (!ts.isVariableStatement(above) || !declaredIn(above).every(isOwn)) break;
      nodes.unshift(above);
    }
    const about = subject.replace(/^(on|handle)(?=[A-Z])/, "") || nameAbove(statement);
    const what = subject ? `what makes ${code(subject)}` : `the effect "${shorten(remarkAbove(statement) ?? "", 60)}"`;
    const becomes = nodes.some(callsHook) ? "hook" : "function";
    // A closure is called, not built, and what waits for something does more than to build a value.
    const waits = nodes.some((node) => findAll(node, ts.isAwaitExpression).length > 0);
    // To move plain data takes no logic out.
    const isData = !nodes.some((node) => findAll(node, isLogic).length > 0);
    if (!about || (becomes === "function" && (declaresClosure(statement) || waits || isData))) return [];
    return [{ nodes, becomes, name: nameFrom(becomes === "hook" ? "use" : "build", about), what }];
  });
}

/** An element under a comment or a condition, an item of a list, or a component with others inside. */
function markupAt(node: TS.Node): Cut[] {
  if (!ts.isJsxElement(node)) return [];
  const tag = node.openingElement.tagName.getText();
  const child = ts.findAncestor(node, ({ parent }) => parent && (ts.isJsxElement(parent) || ts.isJsxFragment(parent)));
  const siblings = child && (child.parent as TS.JsxElement).children.filter((each) => each.getText().trim());
  if (!child || !siblings) return [];
  // A component may look into its only child or into its own kind, as `<Tabs>` does with a `<Tab>`, or hand it a ref.
  const outer = ts.isJsxElement(child.parent) ? child.parent.openingElement.tagName.getText() : "";
  const isKin = splitName(tag).some((word) => outer.toLowerCase().includes(word.replace(/s$/, "")));
  if (/^[A-Z]/.test(outer) && (isKin || (child === node && siblings.length === 1))) return [];
  const head = child.getText().slice(0, node.getStart() - child.getStart());
  const [, item] = /\.map\(\s*\(?(\w+)[^<]*$/.exec(head) ?? [];
  // The last condition is the one that is particular to it.
  const tests = operandsOf(/^\{\s*([^<]*?)\s*(&&|\?)[\s(]*$/.exec(head)?.[1] ?? "");
  const condition = tests.findLast((each) => subjectOf(each) && !each.startsWith("!"));
  const remark = remarkAbove(siblings[siblings.indexOf(child as TS.JsxChild) - 1]);
  const words = topicWords(item ?? remark ?? subjectOf(condition ?? "") ?? "").filter(
    (word) => !/^(show|section)$/.test(word),
  );
  const kind = /^[A-Z]/.test(tag) && !remark && !splitName(tag).includes(words[0] ?? "") ? lastName(tag) : "Section";
  const name = pascalCase(words) + (item ? "Item" : kind);
  const what = `the ${code(`<${tag}>`)}${item ? ` for each ${code(item)}` : remark ? ` "${shorten(remark, 60)}"` : condition ? ` under ${code(condition)}` : ""}`;
  return words.length > 0 && words.length <= MOST_WORDS ? [{ nodes: [node], becomes: "component", name, what }] : [];
}
