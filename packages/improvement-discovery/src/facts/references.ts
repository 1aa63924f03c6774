import {
  CODE_EXTENSION,
  type Collector,
  dottedName,
  type ParsedFile,
  type SyntaxNode,
  stringValue,
  WHOLE_MODULE,
} from "@x/codebase";
import { listed, type ReferenceFacts, remarksOf } from "./remarks.js";
import { calledName, isVariable, isWritten, memberName } from "./syntax.js";

const CODE_PATH = new RegExp(
  String.raw`^[\w@$~.<>*{},()[\]!/+-]+${CODE_EXTENSION}$|^\.\.?/[\w./-]+$|^\S*\*\S*[.{(](?:\[[jt]{2}\]s|[jt]s\b)[\w.,|?()[\]{}]*$`,
);
const RUNS_ITSELF = /\b(require|import\.meta)\.main\b/;
const LOADER =
  /^(glob|globSync|globEager|globby|globbySync|context|readdir|readdirSync|require\w+|import\w+|autoload)$/;
const AS_TEXT = /\b(query|as):\s*["']\??raw["']/;
const JSDOC_TAG = /@import\s+([^"'@]{1,2000}?)\s+from[\s*]+["']([^"']+)["']/g;
const JSDOC_TYPE = /\bimport\(["']([^"']+)["']\)(?:\.(\w+))?/g;
const DECLARATION = /Declaration$|^TSExportAssignment$/;

export const referencesCollector: Collector<ReferenceFacts> = {
  id: "references",
  collect(file) {
    const { ancestors } = file;
    const [paths, globs, usedAtTop] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const textGlobs = new Set<string>();
    const typeUses = typesInJsDoc(file);
    let blindLoad: number | undefined;
    let standsAlone = file.text.startsWith("#!") || (file.text.includes(".main") && RUNS_ITSELF.test(file.text));
    const loose = file.program.body.filter(({ type }) => !DECLARATION.test(type));
    const looseStatements = new Set<SyntaxNode>(loose.length > 0 && /\bexports?\b/.test(file.text) ? loose : []);
    const addPattern = (node: SyntaxNode | undefined, isFolder = false): void => {
      const pattern = patternOf(node);
      if (!pattern || !/[^*/]/.test(pattern)) return;
      if (pattern.includes("*")) globs.add(pattern.replace(/\*$/, "**"));
      else if (isFolder) globs.add(`${pattern}/**`);
      else paths.add(pattern);
    };
    const addComputedLoad = (source: SyntaxNode | undefined): void => {
      if (!source || stringValue(source) !== undefined) return;
      addPattern(source);
      if (!/\w/.test(patternOf(source) ?? "")) blindLoad ??= file.lineAt(source.start);
    };
    const isReadAsText = (): boolean => {
      const call = ancestors.slice(-2).find(({ type }) => type === "CallExpression");
      const options = call?.type === "CallExpression" && call.arguments[1];
      return Boolean(options && AS_TEXT.test(file.text.slice(options.start, options.end)));
    };
    const visitName = (node: SyntaxNode & { name: string }): void => {
      const statement = ancestors[1];
      if (!statement || !looseStatements.has(statement) || !isVariable(node, ancestors.at(-1))) return;
      const isExported =
        ancestors.length <= 5 && isCommonJsExport(statement) && ancestors.at(-1)?.type !== "CallExpression";
      if (!isExported) usedAtTop.add(node.name);
    };

    return {
      visitors: {
        Identifier: looseStatements.size > 0 ? visitName : undefined,
        JSXIdentifier: looseStatements.size > 0 ? visitName : undefined,
        Literal({ value }) {
          if (typeof value !== "string" || value.length > 200 || !(value.includes(".") || value.includes("*"))) return;
          const parent = ancestors.at(-1);
          if (!parent || "source" in parent || parent.type === "TSModuleDeclaration" || !CODE_PATH.test(value)) return;
          if (parent.type === "CallExpression" && /^(require|mock|doMock|unmock)$/.test(calledName(parent) ?? ""))
            return;
          (value.includes("*") ? (isReadAsText() ? textGlobs : globs) : paths).add(value);
        },
        TemplateLiteral(node) {
          const pattern = (node.quasis.length <= 4 && patternOf(node)) || "";
          if (/\w\//.test(pattern) && CODE_PATH.test(pattern)) addPattern(node);
        },
        ImportExpression: ({ source }) => addComputedLoad(source),
        CallExpression(node) {
          const name = calledName(node) ?? "";
          const [first] = node.arguments;
          if (name === "require" && stringValue(first) === undefined) addComputedLoad(first);
          else if (LOADER.test(name) && !AS_TEXT.test(file.text.slice(first?.end, node.end)))
            addPattern(first, name !== "context" || dottedName(node.callee) === "require.context");
          else if ((name === "join" || name === "resolve") && patternOf(first) === ".") addPattern(node);
        },
        MemberExpression(node) {
          const isOwnExport =
            memberName(node.object) === "exports" ||
            (node.object.type === "Identifier" && node.object.name === "exports");
          if (isOwnExport && !isWritten(node, ancestors.at(-1))) usedAtTop.add(memberName(node) ?? "");
        },
        TSModuleDeclaration(node) {
          if (node.global || node.id.type === "Literal") standsAlone = true;
          if (node.id.type !== "Literal") return;
          const words = file.text.slice(node.id.end, node.end).match(/[\w$]+/g) ?? [];
          typeUses.push({ specifier: node.id.value, names: [...new Set(words)].filter((word) => word !== "default") });
        },
      },
      finish: () => ({
        paths: listed(paths),
        globs: listed(globs),
        textGlobs: listed(textGlobs),
        typeUses: listed(typeUses),
        blindLoad,
        usedAtTop: listed(usedAtTop),
        standsAlone: standsAlone || undefined,
        ...remarksOf(file),
      }),
    };
  },
};

function typesInJsDoc({ comments }: ParsedFile): NonNullable<ReferenceFacts["typeUses"]> {
  return comments
    .filter(({ type, value }) => type === "Block" && value.startsWith("*") && value.includes("import"))
    .flatMap(({ value }) => [
      ...[...value.matchAll(JSDOC_TAG)].map(([, clause = "", specifier = ""]) => ({
        specifier,
        names: clause.startsWith("{") ? [...(clause.match(/[\w$]+/g) ?? [])] : [WHOLE_MODULE],
      })),
      ...[...value.matchAll(JSDOC_TYPE)].map(([, specifier = "", name = WHOLE_MODULE]) => ({
        specifier,
        names: [name],
      })),
    ]);
}

function isCommonJsExport(statement: SyntaxNode): boolean {
  if (statement.type !== "ExpressionStatement" || statement.expression.type !== "AssignmentExpression") return false;
  return /^(module\.)?exports\b/.test(dottedName(statement.expression.left) ?? "");
}

/** A path that is put together at run time, with `*` for what is unknown and `.` for the file's own folder. */
function patternOf(node: SyntaxNode | undefined): string | undefined {
  switch (node?.type) {
    case "Literal":
      return stringValue(node);
    case "Identifier":
    case "MemberExpression":
      return /^(__dirname|dirname)$/.test(node.type === "Identifier" ? node.name : (memberName(node) ?? ""))
        ? "."
        : undefined;
    case "TemplateLiteral":
      return node.quasis
        .map(
          ({ value }, index) =>
            value.raw + (index < node.expressions.length ? (patternOf(node.expressions[index]) ?? "*") : ""),
        )
        .join("");
    case "BinaryExpression":
      return node.operator === "+" ? `${patternOf(node.left) ?? "*"}${patternOf(node.right) ?? "*"}` : undefined;
    case "CallExpression":
      return /^(join|resolve)$/.test(calledName(node) ?? "")
        ? node.arguments.map((part) => patternOf(part) ?? "*").join("/")
        : undefined;
    default:
      return undefined;
  }
}
