import { type Collector, dottedName, keyName, type SyntaxNode } from "@x/codebase";
import { hashText } from "../../support/compare.js";
import { excerpt, nameGivenBy } from "../../support/naming.js";
import { PLATFORM_NAMES } from "../../support/platform.js";
import { createEvaluator } from "../../support/values.js";
import { constantOf, type Decision, decisionsOfBinary, decisionsOfCall, equalityWith, flagsOf } from "./checks.js";

/** Key, subject, line, source text, and a number that the parts of one condition have in common. */
export type Check = [key: string, subject: string, line: number, text: string, condition: number];

/** A named function, with the unnamed ones inside it. */
export interface Routine {
  name: string;
  line: number;
  endLine: number;
  /** Of its tree, without types and local names. */
  hash: number;
  nodes: number;
  /** It renders something or is wired into a view. */
  view?: true;
  checks: Check[];
  /** Its vocabulary: `.field`, `(callee`, `=value` and `#number`. */
  terms: string[];
}

interface Draft extends Omit<Routine, "terms"> {
  node: SyntaxNode;
  terms: Set<string>;
}

const MIN_NODES = 12;
const MAX_TERMS = 200;
const LOG_CALL = /(^|\.)(console|log|logger_?|Logger|debug)\./;
const VIEW_CALL = /^(use[A-Z]|set[A-Z]|toast|t$|navigate$)/;
const TYPE_SYNTAX =
  /^TS(TypeAnnotation|TypeParameter|TypeReference|\w+Keyword|\w+Type$|TypeLiteral|InterfaceDeclaration|TypeAliasDeclaration)/;
const NO_MEANING =
  /^(BlockStatement|ChainExpression|TSAsExpression|TSNonNullExpression|TSSatisfiesExpression|JSXText)$/;

const kinds = new Map<string, number>();
const SKIP = -1;
/** A node type's contribution to the hash: none for mere punctuation, `SKIP` for types. */
function weightOfKind(type: string): number {
  let weight = kinds.get(type);
  if (weight === undefined) {
    weight = TYPE_SYNTAX.test(type)
      ? SKIP
      : NO_MEANING.test(type)
        ? 0
        : hashText(type.replace(/^Arrow|Declaration$|Expression$/g, "")) >>> 1;
    kinds.set(type, weight);
  }
  return weight;
}

export const routineCollector: Collector<Routine[]> = {
  id: "coupling-routines",
  collect({ text, ancestors, lineAt }) {
    const routines: Routine[] = [];
    const drafts: Draft[] = [];
    let draft: Draft | undefined;
    /** Set while inside a type or a log call, neither of which is part of a rule. */
    let muted: SyntaxNode | undefined;
    const evaluate = createEvaluator({ ancestors });
    /** Where the last sum of constants ends. Its value counts, not the way that it is written. */
    let sumEnd = 0;

    const mix = (part: string): void => {
      if (draft) draft.hash = hashText(part, draft.hash);
    };
    const addTerm = (term: string): void => {
      if (draft && !muted && draft.terms.size < MAX_TERMS) draft.terms.add(term);
    };
    const addName = (prefix: string, name: string | undefined): void => {
      if (!name || muted) return;
      mix(name);
      if (!PLATFORM_NAMES.has(name)) addTerm(prefix + name);
    };
    const addNumber = (value: number | undefined, node: SyntaxNode): void => {
      if (value !== undefined && value > 2 && node.start >= sumEnd) addTerm(`#${value}`);
    };
    /** `age > MAX_AGE (30)`: two copies may differ only in what a name stands for. */
    const quote = (node: SyntaxNode): string => {
      const sides = node.type === "BinaryExpression" ? [node.left, node.right] : [];
      const [value] = sides.flatMap((side) => (side.type === "Literal" ? [] : (evaluate(side) ?? [])));
      return excerpt(text, node) + (value === undefined ? "" : ` (${value})`);
    };
    const addChecks = (decisions: readonly Decision[], node: SyntaxNode, condition?: number): void => {
      if (!draft || muted || decisions.length === 0) return;
      let root = node;
      for (
        let depth = ancestors.length - 1;
        /^(Logical|Unary|Binary|Chain)Expression$/.test(ancestors[depth]?.type ?? "");
        depth--
      )
        root = ancestors[depth] ?? root;
      for (const { key, subject } of decisions) {
        if (draft.checks.length < MAX_TERMS)
          draft.checks.push([key, subject, lineAt(node.start), quote(node), condition ?? root.start]);
      }
    };
    const addCondition = (test: SyntaxNode): void => {
      for (const { decision, node } of draft ? flagsOf(test) : []) addChecks([decision], node, test.start);
    };

    const enterFunction = (node: SyntaxNode): void => {
      const name = routineName(node, ancestors, draft !== undefined);
      if (name === undefined) return;
      draft = {
        node,
        name,
        line: lineAt(node.start),
        endLine: lineAt(node.end),
        hash: 0,
        nodes: 0,
        checks: [],
        terms: new Set(),
      };
      drafts.push(draft);
      if (node.type === "ArrowFunctionExpression" && node.body.type === "LogicalExpression") addCondition(node.body);
    };

    return {
      visitors: {
        enter(node) {
          if (!draft || muted) return;
          const weight = weightOfKind(node.type);
          if (weight === SKIP) muted = node;
          if (weight <= 0) return;
          draft.nodes++;
          draft.hash = Math.imul(draft.hash ^ weight, 0x01000193);
        },
        exit(node) {
          if (node === muted) muted = undefined;
          if (node !== draft?.node) return;
          const { node: _, terms, ...routine } = draft;
          if (routine.checks.length > 0 && routine.nodes >= MIN_NODES) routines.push({ ...routine, terms: [...terms] });
          drafts.pop();
          draft = drafts.at(-1);
        },
        FunctionDeclaration: enterFunction,
        FunctionExpression: enterFunction,
        ArrowFunctionExpression: enterFunction,
        JSXOpeningElement() {
          if (draft) draft.view = true;
        },
        MemberExpression(node) {
          if (!draft) return;
          const constant = constantOf(node);
          const parent = ancestors.at(-1);
          const isCallee = parent?.type === "CallExpression" && parent.callee === node;
          if (constant) addTerm(`=${constant}`);
          if (constant) mix(constant);
          else addName(isCallee ? "(" : ".", keyName(node.property, node.computed));
        },
        Property: (node) => addName(".", draft && keyName(node.key, node.computed)),
        CallExpression(node) {
          if (!draft || muted) return;
          const callee = dottedName(node.callee) ?? "";
          if (LOG_CALL.test(callee)) muted = node;
          if (VIEW_CALL.test(callee)) draft.view = true;
          if (node.callee.type === "Identifier") addName("(", callee);
          addChecks(decisionsOfCall(node), node);
        },
        Literal(node) {
          if (!draft || muted || ancestors.at(-1)?.type === "JSXAttribute") return;
          const value = typeof node.value === "string" ? node.value : (node.raw ?? "");
          mix(value);
          if (typeof node.value === "number") addNumber(node.value, node);
          else if ((typeof node.value === "string" && value.trim()) || "regex" in node)
            addTerm(`=${value.toLowerCase().slice(0, 60)}`);
        },
        TemplateElement({ value: { raw } }) {
          if (!draft || muted) return;
          mix(raw);
          if (raw.trim().length > 3) addTerm(`=${raw.trim().toLowerCase().slice(0, 60)}`);
        },
        BinaryExpression(node) {
          if (!draft) return;
          mix(node.operator);
          if (node.start < sumEnd) return;
          const value = evaluate(node);
          if (value === undefined) return addChecks(decisionsOfBinary(node, evaluate), node);
          addNumber(value, node);
          sumEnd = node.end;
        },
        LogicalExpression: ({ operator }) => mix(operator),
        UnaryExpression: ({ operator }) => mix(operator),
        AssignmentExpression: ({ operator }) => mix(operator),
        IfStatement: ({ test }) => addCondition(test),
        ConditionalExpression: ({ test }) => addCondition(test),
        ReturnStatement({ argument }) {
          if (argument?.type === "LogicalExpression" && argument.operator !== "??") addCondition(argument);
        },
        SwitchCase({ test }) {
          const parent = ancestors.at(-1);
          if (test && parent?.type === "SwitchStatement") addChecks(equalityWith(parent.discriminant, test), test);
        },
      },
      finish: () => routines,
    };
  },
};

/** Nothing for a callback, which counts as part of the function around it. */
function routineName(node: SyntaxNode, ancestors: readonly SyntaxNode[], isNested: boolean): string | undefined {
  if (node.type === "FunctionDeclaration") return node.id?.name ?? "default";
  const [grandparent, parent] = ancestors.slice(-2);
  if (parent?.type === "MethodDefinition" || parent?.type === "PropertyDefinition") {
    const owner = ancestors.at(-3);
    return [owner && nameGivenBy(owner), nameGivenBy(parent)].filter(Boolean).join(".");
  }
  if (!isNested) return ancestors.map(nameGivenBy).findLast(Boolean) ?? "default";
  const isMemoised =
    parent?.type === "CallExpression" && /(^|\.)(useCallback|useMemo|computed)$/.test(dottedName(parent.callee) ?? "");
  const holder = isMemoised ? grandparent : parent;
  return holder?.type === "VariableDeclarator" ? nameGivenBy(holder) : undefined;
}
