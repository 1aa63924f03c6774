import { dottedName, type SyntaxNode, stringValue } from "@x/codebase";
import { isFunction } from "./syntax.js";

export interface TestCall {
  kind: "test" | "suite" | "hook";
  title: string;
  isTable: boolean;
}

const TEST = /^(it|test|fit|xit|specify)(\.(only|skip|each|for|concurrent|serial|fails|failing|skipIf|runIf))*$/;
const SUITE = /^(test\.)?(describe|suite|context|fdescribe|xdescribe)(\.\w+)*$/;
const HOOK = /^(test\.)?(beforeEach|beforeAll|before)$/;
const ASSERTION =
  /^(await |return |void )?(expect\w*|assert\w*|t\.(is|true|false|deepEqual|equal|throws\w*|assert\.\w+))\s*[.(<]/;

export function testCallOf(node: SyntaxNode | undefined): TestCall | undefined {
  if (node?.type !== "CallExpression") return undefined;
  if (!node.arguments.some(isFunction)) return undefined;
  const name = dottedName(node.callee.type === "TaggedTemplateExpression" ? node.callee.tag : node.callee) ?? "";
  const kind = TEST.test(name) ? "test" : SUITE.test(name) ? "suite" : HOOK.test(name) ? "hook" : undefined;
  const [first] = node.arguments;
  const template = first?.type === "TemplateLiteral" ? first.quasis.map(({ value }) => value.raw).join("…") : undefined;
  const title = (stringValue(first) ?? template ?? name).slice(0, 120);
  return kind && { kind, title, isTable: /\.(each|for)$/.test(name) };
}

export function isAssertion(statement: SyntaxNode, text: string): boolean {
  return ASSERTION.test(text.slice(statement.start, statement.start + 60));
}

export function isStub(node: SyntaxNode & { type: "CallExpression" }): boolean {
  if (node.callee.type !== "MemberExpression" || node.callee.object.type !== "Identifier") return false;
  return /^((vi|jest|mock)\.(fn|spyOn|method)|(sinon|sandbox)\.(stub|spy|fake))$/.test(dottedName(node.callee) ?? "");
}
