import { posix } from "node:path";
import type { Collector, SyntaxNode } from "../syntax/collector.js";
import { dottedName, keyName, unwrap } from "../syntax/nodes.js";

/** An object that a config writes out. Within it, `null` stands for what only running the config would tell. */
export interface ConfigObject {
  value: unknown;
  /** The module whose function it is handed to. */
  to?: string;
}

const OWN_FOLDER = /^(__dirname|import\.meta\.dirname|process\.cwd)$/;
const JOINS = /(^|\.)(join|resolve)$/;
/** They give back the path or the object that they are given. */
const PASSES_ON = /(^|\.)(fileURLToPath|normalize|normalizePath|freeze)$/;
/** Constants may refer to each other many times over. */
const MOST_STEPS = 20_000;

/** Reads a config without running it. Paths that it builds from its own folder start with `.`. */
export const configCollector: Collector<ConfigObject[]> = {
  id: "config",
  collect({ text, ancestors }) {
    const constants = new Map<string, SyntaxNode>();
    const sources = new Map<string, string>();
    const objects: { node: SyntaxNode; callee?: string }[] = [];
    const open = new Set<SyntaxNode>();
    let steps = 0;

    const pathOf = (parts: readonly unknown[]): string | null =>
      parts.every((part) => typeof part === "string") ? `./${posix.join(".", ...parts)}` : null;
    const read = (wrapped: SyntaxNode | null | undefined): unknown => {
      if (!wrapped || open.has(wrapped) || steps++ > MOST_STEPS) return null;
      open.add(wrapped);
      const value = evaluate(unwrap(wrapped));
      open.delete(wrapped);
      return value;
    };
    const evaluate = (node: SyntaxNode): unknown => {
      if (OWN_FOLDER.test(text.slice(node.start, Math.min(node.end, node.start + 30)).replace("()", ""))) return ".";
      switch (node.type) {
        case "Literal":
          return typeof node.value === "string" || typeof node.value === "boolean" ? node.value : null;
        case "Identifier":
          return read(constants.get(node.name));
        case "TemplateLiteral": {
          const parts = node.quasis.flatMap(({ value, tail }, at) => [
            value.raw,
            tail ? "" : read(node.expressions[at]),
          ]);
          return parts.every((part) => typeof part === "string") ? parts.join("") : null;
        }
        case "ArrayExpression":
          return node.elements.flatMap((item) => (item?.type === "SpreadElement" ? read(item.argument) : [read(item)]));
        case "ObjectExpression":
          return Object.fromEntries(
            node.properties.flatMap((part) =>
              part.type === "Property"
                ? [[keyName(part.key, part.computed) ?? "", read(part.value)]]
                : Object.entries(read(part.argument) ?? {}),
            ),
          );
        case "MemberExpression":
          return keyName(node.property) === "pathname" ? read(node.object) : null;
        case "NewExpression":
          return dottedName(node.callee) === "URL" && node.arguments.length === 2
            ? pathOf([read(node.arguments[0])])
            : null;
        case "CallExpression": {
          const callee = dottedName(node.callee) ?? "";
          if (/(^|\.)dirname$/.test(callee)) return ".";
          if (JOINS.test(callee) && node.arguments.length > 0) return pathOf(node.arguments.map(read));
          return PASSES_ON.test(callee) ? read(node.arguments[0]) : null;
        }
        default:
          return null;
      }
    };

    return {
      visitors: {
        ImportDeclaration({ specifiers, source }) {
          for (const { local } of specifiers) sources.set(local.name, source.value);
        },
        VariableDeclarator({ id, init }) {
          if (id.type === "Identifier" && init) constants.set(id.name, init);
        },
        CallExpression({ callee, arguments: [node] }) {
          if (node && /^(ObjectExpression|Identifier)$/.test(node.type))
            objects.push({ node, callee: dottedName(callee)?.split(".")[0] });
        },
        ObjectExpression(node) {
          // A config may be one of a list of builds, or a later argument as in `withPlugins([…], config)`.
          const holder = ancestors.findLast(({ type }) => type !== "ArrayExpression");
          if (holder?.type !== "Property" && objects.at(-1)?.node !== node) objects.push({ node });
        },
      },
      finish: () => objects.map(({ node, callee = "" }) => ({ value: read(node), to: sources.get(callee) })),
    };
  },
};
