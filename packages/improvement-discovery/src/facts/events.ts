import { type Collector, dottedName, type SyntaxNode, stringValue, unwrap } from "@x/codebase";
import { hashText } from "@x/knowledge";
import { calledName, isFunction } from "./syntax.js";

export interface EventSite {
  /** The event's name, or the constant that holds it. */
  name: string;
  isConstant?: true;
  line: number;
}

export interface Listener extends EventSite {
  /** Equal for listeners that one block adds to one object. */
  place: string;
  /** A fingerprint of each statement of the handler. */
  statements: number[];
  endLine: number;
}

export interface EventFacts {
  emits?: EventSite[];
  listeners?: Listener[];
  /** Top-level constants whose text could name an event. */
  constants?: [name: string, text: string][];
}

const EMIT = /^(emit|emitAsync|publish)$/;
const LISTEN = /^(on|once|addListener|addEventListener|subscribe)$/;
export const EVENT_NAME = /^[\w@/-]+([:.][\w/-]+)+$/;

export const eventsCollector: Collector<EventFacts> = {
  id: "events",
  collect({ ancestors, lineAt, text }) {
    const facts: EventFacts = {};
    const siteOf = (argument: SyntaxNode | undefined): EventSite | undefined => {
      const name = stringValue(argument) ?? (argument?.type === "Identifier" ? argument.name : undefined);
      if (!argument || name === undefined) return undefined;
      return { name, isConstant: argument.type === "Identifier" || undefined, line: lineAt(argument.start) };
    };
    return {
      visitors: {
        VariableDeclarator({ id, init }) {
          const value = ancestors.length <= 3 && init ? stringValue(unwrap(init)) : undefined;
          if (id.type !== "Identifier" || !value || !EVENT_NAME.test(value)) return;
          facts.constants ??= [];
          facts.constants.push([id.name, value]);
        },
        CallExpression(node) {
          if (node.callee.type !== "MemberExpression") return;
          const method = calledName(node) ?? "";
          const isEmit = EMIT.test(method);
          const site = isEmit || LISTEN.test(method) ? siteOf(node.arguments[0]) : undefined;
          if (!site) return;
          if (isEmit) {
            facts.emits ??= [];
            facts.emits.push(site);
            return;
          }
          const handler = node.arguments[1];
          const body = isFunction(handler) && handler.body?.type === "BlockStatement" ? handler.body.body : [];
          facts.listeners ??= [];
          facts.listeners.push({
            ...site,
            endLine: lineAt(node.end),
            place: `${ancestors.at(-2)?.start}:${dottedName(node.callee)}`,
            statements: body.map(({ start, end }) => hashText(text.slice(start, end).replace(/\s+/g, ""))),
          });
        },
      },
      finish: () => facts,
    };
  },
};
