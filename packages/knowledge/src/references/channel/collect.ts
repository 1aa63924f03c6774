import {
  type Collector,
  dottedName,
  keyName,
  mapCollector,
  type NodeOf,
  type SyntaxNode,
  stringValue,
  unwrap,
} from "@x/codebase";
import { elementsOf, methodOf, optionOf, resultOf } from "../../support/calls.js";
import { hashText } from "../../support/compare.js";
import { enclosingNames } from "../../support/naming.js";
import { apiOf, type Channel, type Role } from "./apis.js";
import { wrapperAround } from "./wrappers.js";

/** A place that offers or uses a name, or a constant that only `names` it. */
export interface End {
  channel: Channel;
  role: Role | "names";
  /** With `*` for what is known only at run time. */
  name: string;
  line: number;
  /** The constant's own name: `EVENTS.paid`. */
  symbol?: string;
  /** What is called: `bus.emit`. */
  via?: string;
  /** `name` is that of a variable, which holds the real one. */
  isConstant?: true;
  /** The function that takes the name as its first parameter, and only hands it on. */
  wrapper?: string;
  /** `place` is equal for those that one block adds to one object. Each statement is given by a fingerprint. */
  handler?: { place: string; statements: number[]; endLine: number };
}

export type EventEnd = End & { channel: "queue" | "event" };
type Call = NodeOf<"CallExpression" | "NewExpression">;

/** A name with a namespace, such as `order.paid`. */
export const EVENT_NAME = /^[\w@/-]+([:.][\w/-]+)+$/;
const NAME = /^[\w@/$][^\s*]{0,99}(, \S+)*$/;

export const channelCollector: Collector<End[]> = {
  id: "channels",
  collect({ text, ancestors, lineAt }) {
    const ends: End[] = [];
    /** What each variable holds that is given `getConfiguration(…)`. */
    const configurations = new Map<string | undefined, SyntaxNode>();
    const add = (node: SyntaxNode, channel: Channel, role: End["role"], more?: Partial<End>): void => {
      if (node.type === "ConditionalExpression")
        for (const branch of [node.consequent, node.alternate]) add(branch, channel, role, more);
      else if (node.type !== "Literal" || node.value !== null)
        ends.push({ channel, role, line: lineAt(node.start), ...nameIn(node), ...more });
    };

    const addConstant = (symbol: string, value: SyntaxNode, withMembers: boolean): void => {
      const node = resultOf(value);
      const { name, isConstant } = nameIn(node);
      if (!isConstant && NAME.test(name)) add(node, "event", "names", { symbol });
      for (const part of withMembers && node.type === "ObjectExpression" ? node.properties : [])
        if (part.type === "Property") addConstant(`${symbol}.${keyName(part.key)}`, part.value, true);
    };
    const addCall = (call: Call): void => {
      const [method, [first, second]] = [methodOf(call), call.arguments];
      if (!first) return;
      const object = call.callee.type === "MemberExpression" ? call.callee.object : undefined;
      const source = (): SyntaxNode | undefined => configurations.get(dottedName(object)) ?? object;
      const api = apiOf(method, () => dottedName(source()) ?? "", text);
      if (!api) return;
      const { channel, role } = api;
      const via = object ? `${dottedName(object) ?? ""}.${method}` : method;
      // Some libraries for cookies take the request first.
      const takesContext = channel === "cookie" && !object && first.type === "Identifier" && stringValue(second);
      const node = takesContext ? second : (optionOf(first, "topic") ?? optionOf(first, "name") ?? first);
      const isWorkerThread = method === "Worker" && stringValue(first)?.includes("/") !== false && !second;
      if (!node || node.type === "ObjectExpression" || isWorkerThread) return;
      const statements = role === "uses" ? statementsOf(second, text) : undefined;
      const handler = statements && {
        place: `${ancestors.at(-2)?.start}:${via}`,
        statements,
        endLine: lineAt(call.end),
      };
      const holder = channel === "setting" ? source() : undefined;
      const section = holder?.type === "CallExpression" && holder.arguments[0];
      const name = section && `${stringValue(section) ?? "*"}.${stringValue(node) ?? "*"}`;
      const wrapper = wrapperAround(node, ancestors);
      add(node, channel, role, { via, handler, wrapper, ...(name && { name, isConstant: undefined }) });
    };
    const isJobName = (node: SyntaxNode): boolean => dottedName(node) === "job.name";

    return {
      visitors: {
        CallExpression: addCall,
        NewExpression: addCall,
        VariableDeclarator({ id, init }) {
          if (id.type !== "Identifier" || !init) return;
          if (init.type === "CallExpression" && methodOf(init) === "getConfiguration")
            configurations.set(id.name, init);
          else addConstant(id.name, init, ancestors.length <= 3);
        },
        ReturnStatement({ argument }) {
          if (argument && elementsOf(argument)[0]) addConstant(enclosingNames(ancestors).join("."), argument, false);
        },
        TSEnumDeclaration({ id, body }) {
          for (const { id: key, initializer } of body.members)
            if (initializer) addConstant(`${id.name}.${keyName(key)}`, initializer, false);
        },
        Property({ key, value }) {
          if (keyName(key) !== "queryKey" || ancestors.at(-1)?.type !== "ObjectExpression") return;
          const call = ancestors.at(-2);
          const api = call?.type === "CallExpression" ? apiOf(methodOf(call), () => "", text) : undefined;
          add(value, "query", api?.role ?? "offers");
        },
        MemberExpression(node) {
          const { object, property, computed } = node;
          const isJar =
            object.type === "MemberExpression" && /^(signedC|c)ookies$/.test(keyName(object.property) ?? "");
          const parent = ancestors.at(-1);
          if (!isJar || (parent?.type === "CallExpression" && parent.callee === node)) return;
          add(property, "cookie", "uses", computed ? {} : { name: keyName(property), isConstant: undefined });
        },
        SwitchStatement({ discriminant, cases }) {
          if (isJobName(discriminant)) for (const { test } of cases) if (test) add(test, "job", "uses");
        },
        BinaryExpression({ left, right, operator }) {
          if (operator.endsWith("==") && isJobName(left)) add(right, "job", "uses");
        },
      },
      finish: () => ends,
    };
  },
};

/** The events and queues whose names are known. */
export const eventCollector: Collector<EventEnd[]> = mapCollector(channelCollector, (ends) =>
  ends
    .filter((end): end is EventEnd => end.channel === "event" || end.channel === "queue")
    .filter(({ role, name }) => (role === "names" ? EVENT_NAME.test(name) : !name.includes("*"))),
);

/** Of a query's key, the strings that it starts with. */
function nameIn(wrapped: SyntaxNode): Pick<End, "name" | "isConstant"> {
  const node = unwrap(wrapped);
  const [first, ...rest] = elementsOf(node);
  if (first?.type === "SpreadElement") return nameIn(first.argument);
  if (first && stringValue(first) === undefined) return nameIn(first);
  if (first) {
    const parts = [first, ...rest].map(stringValue);
    return { name: parts.slice(0, [...parts, undefined].indexOf(undefined)).join(", ") };
  }
  if (node.type === "TemplateLiteral") return { name: node.quasis.map(({ value }) => value.raw).join("*") };
  const constant = dottedName(node);
  return constant ? { name: constant, isConstant: true } : { name: stringValue(node) ?? "*" };
}

function statementsOf(listener: SyntaxNode | undefined, text: string): number[] | undefined {
  const isFunction = listener?.type === "ArrowFunctionExpression" || listener?.type === "FunctionExpression";
  if (!isFunction || listener.body?.type !== "BlockStatement") return undefined;
  return listener.body.body.map(({ start, end }) => hashText(text.slice(start, end).replace(/\s+/g, "")));
}
