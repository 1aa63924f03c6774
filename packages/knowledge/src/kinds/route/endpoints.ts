import {
  type Collector,
  dottedName,
  FRAMEWORKS,
  keyName,
  type NodeOf,
  type SyntaxNode,
  stringValue,
  unwrap,
} from "@x/codebase";
import { hashText } from "../../support/compare.js";
import { symbolAt } from "../set/members.js";

/** One end of a conversation that no import shows. */
export interface Endpoint {
  /** A `screen` is a route of a client's router, and a `parameter` is one of a route's. */
  channel: "route" | "screen" | "parameter" | "queue" | "event";
  /** `offers` serves the route or sends the message, `uses` calls or listens, and `names` only spells it. */
  role: "offers" | "uses" | "names";
  /** As the code has it, with `*` for each gap in a template. */
  name: string;
  line: number;
  /** The declaration that spells it. */
  symbol?: string;
  /** The component that a screen shows. */
  screen?: string;
  /** What is called to send or hear a message: `bus.emit`. */
  via?: string;
  /** `name` is that of a variable, which holds the message's. */
  isConstant?: true;
  /** `place` is equal for those that one block adds to one object. Each statement is given by a fingerprint. */
  handler?: { place: string; statements: number[]; endLine: number };
}

/** A name with a namespace, such as `order.paid`. */
export const EVENT_NAME = /^[\w@/-]+([:.][\w/-]+)+$/;
const PATH = /^\*?\/[\w:*][^\s]*$/;
const PARAMETERS = /(^|\.)(params|useParams)$/;
const SCREEN = /^(component|Component|element|lazy|children)$/;
const REQUEST = /^(get|post|put|patch|delete|all|request)$|fetch$/i;
const ROUTER = /(^|[a-z.])(app|router|Router|routes?|server|fastify)$/;
const BROKER = /queue|producer|consumer|channel|broker|kafka|redis|nats|pubsub|socket|^io$|publisher|subscriber|boss/i;
const SEND = /^(emit|emitAsync|publish|sendToQueue|send)$/;
const LISTEN = /^(on|once|addListener|addEventListener|subscribe|consume|work)$/;
const MESSAGES = new Map(FRAMEWORKS.flatMap(({ messages = {} }) => Object.entries(messages)));
const PREFIXES = new Set(FRAMEWORKS.flatMap(({ routePrefix }) => routePrefix ?? []));

/** The routes, queues and events of a file. Each check takes those that it judges. */
export const endpointCollector: Collector<Endpoint[]> = {
  id: "endpoints",
  collect({ text, ancestors, lineAt }) {
    const endpoints: Endpoint[] = [];
    const add = (node: SyntaxNode, endpoint: Omit<Endpoint, "line">): void =>
      void endpoints.push({ ...endpoint, line: lineAt(node.start) });
    const addParameter = (node: SyntaxNode, name: string | undefined): void => {
      if (name) add(node, { channel: "parameter", role: "names", name, symbol: symbolAt(ancestors) });
    };
    const addPath = (node: SyntaxNode): void => {
      const name = textOf(node);
      if (!name || name.length > 200 || !PATH.test(name)) return;
      add(node, { channel: "route", role: "names", name, symbol: symbolAt(ancestors), ...screenAt(ancestors, text) });
    };
    const addRequest = (call: NodeOf<"CallExpression">, receiver: string): void => {
      const path = textOf(call.arguments[0]) ?? "";
      if (ancestors.at(-1)?.type === "Decorator") {
        const prefix = controllerPrefix(ancestors);
        if (prefix !== undefined) add(call, { channel: "route", role: "offers", name: `/${prefix}/${path}` });
      } else if (/^\*?\/:?\w/.test(path))
        add(call, { channel: "route", role: ROUTER.test(receiver) ? "offers" : "uses", name: path.replace(/^\*/, "") });
    };
    const addMessage = (call: NodeOf<"CallExpression">, method: string, receiver: string): void => {
      const [first, listener] = call.arguments;
      const isConstant = first?.type === "Identifier" || undefined;
      const name = first?.type === "Identifier" ? first.name : (stringValue(first) ?? topicOf(first));
      if (!first || !name) return;
      const { channel, role } = MESSAGES.get(method) ?? {
        channel: BROKER.test(receiver) ? "queue" : "event",
        role: SEND.test(method) ? "offers" : "uses",
      };
      const via = call.callee.type === "MemberExpression" ? `${receiver}.${method}` : method;
      const statements = role === "uses" ? statementsOf(listener, text) : undefined;
      const handler = statements && {
        place: `${ancestors.at(-2)?.start}:${via}`,
        statements,
        endLine: lineAt(call.end),
      };
      add(first, { channel, role, name, via, isConstant, handler });
    };
    return {
      visitors: {
        Literal: addPath,
        TemplateLiteral: addPath,
        MemberExpression(node) {
          if (lastNameOf(node.object) === "params") addParameter(node, keyName(node.property, node.computed));
        },
        VariableDeclarator(node) {
          const { id, init } = node;
          if (id.type === "Identifier" && init && ancestors.length <= 3) {
            const name = stringValue(unwrap(init));
            if (name && EVENT_NAME.test(name)) add(node, { channel: "event", role: "names", name, symbol: id.name });
          }
          const source = init?.type === "AwaitExpression" ? init.argument : init;
          if (id.type !== "ObjectPattern" || !PARAMETERS.test(dottedName(source) ?? "")) return;
          for (const part of id.properties) if (part.type === "Property") addParameter(part, keyName(part.key));
        },
        NewExpression(node) {
          const [kind, name] = [dottedName(node.callee), stringValue(node.arguments[0])];
          if ((kind === "Queue" || kind === "Worker") && name && !name.includes("/"))
            add(node, { channel: "queue", role: kind === "Queue" ? "offers" : "uses", name });
        },
        CallExpression(node) {
          const { callee } = node;
          const method = lastNameOf(callee) ?? "";
          const receiver = (): string => (callee.type === "MemberExpression" && dottedName(callee.object)) || "";
          if (REQUEST.test(method)) addRequest(node, receiver());
          else if (SEND.test(method) || LISTEN.test(method) || MESSAGES.has(method))
            addMessage(node, method, receiver());
          else if (/^[pP]aram$/.test(method)) addParameter(node, stringValue(node.arguments[0]));
        },
      },
      finish: () => endpoints,
    };
  },
};

function textOf(node: SyntaxNode | undefined): string | undefined {
  return node?.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.raw).join("*") : stringValue(node);
}

/** `c` for `a.b.c`, for the property `c: 1` and for the attribute `c="1"`. */
function lastNameOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === "MemberExpression") return keyName(node.property);
  if (node?.type === "JSXAttribute") return node.name.type === "JSXIdentifier" ? node.name.name : undefined;
  if (node?.type === "Property") return keyName(node.key);
  return node?.type === "Identifier" ? node.name : undefined;
}

/** Where a string is the `path` of an element, or of an object that also says what to show. */
function screenAt(ancestors: readonly SyntaxNode[], text: string): Partial<Endpoint> | undefined {
  const depth = ancestors.findLastIndex(({ type }) => type !== "JSXExpressionContainer");
  const [owner, holder] = [ancestors[depth - 1], ancestors[depth]];
  if (lastNameOf(holder) !== "path") return undefined;
  const isElement = owner?.type === "JSXOpeningElement";
  const parts = isElement ? owner.attributes : owner?.type === "ObjectExpression" ? owner.properties : [];
  const shown = parts.find((part) => SCREEN.test(lastNameOf(part) ?? ""));
  const names = shown && text.slice(shown.start, shown.end).match(/(?<=[<{/ ])[A-Z]\w+/g);
  return shown || isElement ? { channel: "screen", role: "offers", screen: names?.at(-1) } : undefined;
}

function controllerPrefix(ancestors: readonly SyntaxNode[]): string | undefined {
  const owner = ancestors.findLast(({ type }) => type === "ClassDeclaration");
  const decorators = owner?.type === "ClassDeclaration" ? owner.decorators : [];
  const mark = decorators.find(({ expression }) => PREFIXES.has(dottedName(expression) ?? ""))?.expression;
  return mark?.type === "CallExpression" ? (stringValue(mark.arguments[0]) ?? "") : undefined;
}

function statementsOf(listener: SyntaxNode | undefined, text: string): number[] | undefined {
  const isFunction = listener?.type === "ArrowFunctionExpression" || listener?.type === "FunctionExpression";
  if (!isFunction || listener.body?.type !== "BlockStatement") return undefined;
  return listener.body.body.map(({ start, end }) => hashText(text.slice(start, end).replace(/\s+/g, "")));
}

/** Kafka clients take `{ topic }`. */
function topicOf(argument: SyntaxNode | undefined): string | undefined {
  const parts = argument?.type === "ObjectExpression" ? argument.properties : [];
  const topic = parts.find((part) => lastNameOf(part) === "topic");
  return topic?.type === "Property" ? stringValue(topic.value) : undefined;
}

/** Without the query, the names of parameters, and the `/api/v1` that is usually added elsewhere. */
export function routeKey(path: string): string {
  const segments = path
    .replace(/\?.*/, "")
    .split("/")
    .filter((segment) => segment && !/^(api|v\d+|\(.*\))$/.test(segment));
  return `/${segments.map((segment) => (/^[:[{*]/.test(segment) ? "*" : segment.replace(/\*$/, ""))).join("/")}`;
}
