import { type Collector, dottedName, keyName, type SyntaxNode } from "@x/codebase";
import { unique } from "../support/collections.js";
import {
  annotationOf,
  type ClassNode,
  className,
  isFunction,
  isWritten,
  memberName,
  ownMember,
  parameterPattern,
} from "./syntax.js";

export interface Field {
  name: string;
  line: number;
  /** Private, not a primitive, and given to the constructor. */
  injected?: true;
  decorated?: true;
  /** The methods that touch it, the constructor aside. */
  users: string[];
  /** It is assigned outside the constructor. */
  mutable?: true;
  incrementedAt?: number;
  /** Where it goes, if every read hands it to another object. */
  relayedTo?: string[];
}

export interface Method {
  name: string;
  line: number;
  endLine: number;
  /** The fields and methods of its class that it touches. */
  uses: string[];
  decorated?: true;
}

export interface ClassFact {
  name: string;
  line: number;
  fields: Field[];
  methods: Method[];
  /** It extends a class or implements an interface, so its methods are not its own to give away. */
  hasContract?: true;
}

interface Frame {
  fact: ClassFact;
  fields: Map<string, Field>;
  privateNames: Set<string>;
  usedItself: Set<string>;
  method: string;
  uses: Map<string, Set<string>>;
}

const PRIMITIVE = /^TS(String|Number|Boolean)Keyword$/;

export const classesCollector: Collector<ClassFact[]> = {
  id: "classes",
  collect({ ancestors, lineAt }) {
    const classes: ClassFact[] = [];
    const frames: Frame[] = [];

    const enter = (node: ClassNode): void => {
      const name = className(node, ancestors.at(-1));
      const fact: ClassFact = { name, line: lineAt((node.id ?? node).start), fields: [], methods: [] };
      if (node.superClass || node.implements?.length) fact.hasContract = true;
      const frame: Frame = {
        fact,
        fields: new Map(),
        privateNames: new Set(),
        usedItself: new Set(),
        method: "",
        uses: new Map(),
      };
      const declare = (name: string, at: SyntaxNode, isPrivate: boolean, more: Partial<Field>): void => {
        frame.fields.set(name, { name, line: lineAt(at.start), users: [], ...more });
        if (isPrivate && !PRIMITIVE.test(annotationOf(at)?.type ?? "")) frame.privateNames.add(name);
      };
      for (const member of node.body.body) {
        if (member.type !== "MethodDefinition" && member.type !== "PropertyDefinition") continue;
        const key = keyName(member.key, member.computed);
        if (!key) continue;
        if (member.type === "MethodDefinition" && member.kind === "constructor") {
          for (const parameter of member.value.params) {
            const pattern = parameterPattern(parameter);
            if (parameter.type !== "TSParameterProperty" || pattern.type !== "Identifier") continue;
            declare(pattern.name, pattern, parameter.accessibility === "private", { injected: true });
          }
        } else if (isFunction(member.value)) {
          const decorated = member.decorators.length > 0 || undefined;
          fact.methods.push({
            name: key,
            line: lineAt(member.key.start),
            endLine: lineAt(member.end),
            uses: [],
            decorated,
          });
        } else if (member.type === "PropertyDefinition" && !member.static) {
          const isPrivate = member.accessibility === "private" || member.key.type === "PrivateIdentifier";
          declare(key, member, isPrivate, { decorated: member.decorators.length > 0 || undefined });
        }
      }
      frames.push(frame);
    };
    const exit = (): void => {
      const { fact, fields, privateNames, usedItself, uses } = frames.pop() as Frame;
      for (const method of fact.methods) method.uses = [...(uses.get(method.name) ?? [])];
      for (const field of fields.values()) {
        field.users = unique(field.users);
        if (!privateNames.has(field.name)) field.injected = undefined;
        if (!field.injected || usedItself.has(field.name)) field.relayedTo = undefined;
      }
      classes.push({ ...fact, fields: [...fields.values()] });
    };
    const enterMember = (node: SyntaxNode & { key: SyntaxNode; computed: boolean }): void => {
      const frame = frames.at(-1);
      if (frame) frame.method = keyName(node.key, node.computed) ?? "";
    };

    return {
      visitors: {
        ClassDeclaration: enter,
        ClassExpression: enter,
        "ClassDeclaration:exit": exit,
        "ClassExpression:exit": exit,
        MethodDefinition: enterMember,
        PropertyDefinition: enterMember,
        VariableDeclarator({ id, init }) {
          if (init?.type !== "ThisExpression" || id.type !== "ObjectPattern") return;
          for (const part of id.properties) {
            if (part.type === "Property") frames.at(-1)?.usedItself.add(keyName(part.key, part.computed) ?? "");
          }
        },
        MemberExpression(node) {
          const frame = frames.at(-1);
          const name = frame && ownMember(node);
          const isStatic = node.object.type === "Identifier" && node.object.name === frame?.fact.name;
          const used = isStatic ? memberName(node) : name;
          if (frame && used)
            frame.uses.set(frame.method, (frame.uses.get(frame.method) ?? new Set<string>()).add(used));
          if (!frame || !name) return;
          const parent = ancestors.at(-1);
          const written = isWritten(node, parent);
          // Plain JavaScript declares a field by assigning it.
          if (written && frame.method === "constructor" && !frame.fields.has(name)) {
            frame.fields.set(name, { name, line: lineAt(node.start), users: [] });
          }
          const field = frame.fields.get(name);
          if (!field) return;
          if (frame.method !== "constructor" && field.users.at(-1) !== frame.method) field.users.push(frame.method);
          if (!written) {
            const receiver = receiverOf(node, ancestors);
            if (!receiver) frame.usedItself.add(name);
            else if (!field.relayedTo?.includes(receiver)) field.relayedTo = [...(field.relayedTo ?? []), receiver];
          } else if (frame.method !== "constructor") {
            field.mutable = true;
            if (parent && "operator" in parent && /^\+[+=]$/.test(parent.operator))
              field.incrementedAt = lineAt(node.start);
          } else if (
            parent?.type === "AssignmentExpression" &&
            /^(Identifier|MemberExpression)$/.test(parent.right.type)
          ) {
            field.injected = true;
          }
        },
      },
      finish: () => classes,
    };
  },
};

/** The other object's method or constructor that takes `node` as an argument, bare or in an object literal. */
function receiverOf(node: SyntaxNode, ancestors: readonly SyntaxNode[]): string | undefined {
  const inLiteral = ancestors.at(-1)?.type === "Property";
  const call = ancestors.at(inLiteral ? -3 : -1);
  if (call?.type === "NewExpression" && call.callee !== node) return `new ${dottedName(call.callee)}`;
  if (call?.type !== "CallExpression" || call.callee.type !== "MemberExpression" || call.callee === node)
    return undefined;
  const callee = dottedName(call.callee);
  return ownMember(call.callee) || /^([A-Z]|console\.)/.test(callee ?? "") ? undefined : callee;
}
