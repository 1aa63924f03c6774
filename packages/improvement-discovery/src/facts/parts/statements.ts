import type { SyntaxNode } from "@x/codebase";
import { countBelow } from "@x/core";
import { countEach, maxBy, unique } from "../../support/collections.js";
import type { Part } from "../function-shape.js";
import { isFunction } from "../syntax.js";
import { isSetter } from "./along.js";
import { bodyOf, countIn, holds, LARGEST_SHARE, linesOf, type Range, type Search, startOf } from "./ranges.js";
import type { Variable } from "./variables.js";

const [LEAST_LINES, LEAST_HOOK_LINES, MOST_LINES] = [15, 25, 120];
const LEAST_BRANCHES = 3;
/** With fewer branches, a part must be this long, and be set apart by its author: by a comment, or as a case. */
const LONG_LINES = 25;
/** A longer run with a section under a comment of its own does several jobs. */
const MOST_LINES_WITH_SECTIONS = 45;
const MOST_TAKEN = { block: 6, hook: 4, closure: 3, markup: 8 };
/** One case of several has a plain job, and is worth a few more variables. */
const [LEAST_CASES, MOST_TAKEN_BY_CASE] = [3, 8];
const MOST_GIVEN = { block: 2, hook: 2, closure: 1, markup: 1 };
/** A part with a wide interface must be long to be worth it. */
const LINES_PER_VARIABLE = { block: 4, hook: 7, closure: 7, markup: 7 };
/** A run that hands back less is preferred, if it is at least this share of the longest. */
const NEARLY_AS_LONG = 0.6;
const MOST_STATEMENTS = 12;
const MANY_FIELDS = 3;

/** The runs of statements that could be a function or a hook, and the closures and components that are one already. */
export function findStatementParts({ fn, frame, marks, file, taken }: Search): Part[] {
  const { lineAt } = file;
  const mostLines = LARGEST_SHARE * linesOf(file, fn);
  const { variables, elements } = marks;
  const declarations = variables.map(({ declaredAt }) => declaredAt);
  const declaredIn = ({ start, end }: Range): Variable[] =>
    variables.slice(countBelow(declarations, start), countBelow(declarations, end));
  const parts: Part[] = [];

  /** Nothing where the range cannot be called in its place. */
  const partAt = (
    range: Range,
    kind: keyof typeof MOST_TAKEN,
    more: Partial<Part>,
    isCase = false,
  ): Part | undefined => {
    const used = variables.filter(({ uses }) => countIn(uses, range) > 0);
    const isOwn = ({ declaredAt }: Variable): boolean => holds(range, declaredAt);
    const takes = used.filter((each) => !isOwn(each));
    const passed = namesToPass(takes);
    if (passed.length > (isCase ? MOST_TAKEN_BY_CASE : MOST_TAKEN[kind])) return undefined;
    const written = used.filter((each) => !isOwn(each) && each.writes.some(({ at }) => holds(range, at)));
    // A copy that was passed in would miss what a closure assigns.
    const isShared = (each: Variable): boolean =>
      each.writes.some(({ at, by }) => (holds(range, at) ? by !== fn.start : kind === "closure" || by > fn.start));
    const gives = [...used.filter((each) => isOwn(each) && countIn(each.uses, range) < each.uses.length), ...written];
    const jumpsOut = marks.jumps.some(({ at, leaves }) => holds(range, at) && leaves < range.start);
    const isNarrow =
      gives.length <= MOST_GIVEN[kind] &&
      linesOf(file, range) >= LINES_PER_VARIABLE[kind] * (passed.length + gives.length);
    // A component that is declared inside another has to leave first.
    const takesComponent = takes.some(({ name }) => elements.some(({ tag }) => tag === name && /^[A-Z]/.test(tag)));
    if (jumpsOut || !isNarrow || takesComponent || takes.some(isShared)) return undefined;
    // A part that calls the function around it, or sets much of its state, has not left it.
    const setters = takes.filter(({ name }) => isSetter(name));
    if (takes.some(({ name }) => name === frame.name) || (kind !== "markup" && setters.length > 1)) return undefined;
    return {
      kind,
      line: lineAt(range.start),
      endLine: lineAt(range.end),
      start: startOf(file.text, range),
      remark: marks.remarkAbove(range.start),
      branches: countIn(frame.branches, range),
      takes: passed,
      gives: gives.map(({ name }) => name),
      ...more,
    };
  };

  /** Each statement but the last must deal with a variable that the run declares, and that a later one of it uses. */
  const hangsTogether = (run: readonly SyntaxNode[], range: Range): boolean => {
    const own = declaredIn(range);
    const feedsRest = (node: SyntaxNode): boolean =>
      own.some(({ uses }) => countIn(uses, node) > 0 && countIn(uses, { start: node.end, end: range.end }) > 0);
    return run.slice(0, -1).every(feedsRest);
  };

  const partOfRun = (run: readonly SyntaxNode[], arm?: SyntaxNode, isCase = false): Part | undefined => {
    const first = run[0];
    const last = run.at(-1);
    if (!first || !last) return undefined;
    const range = { start: first.start, end: last.end };
    const lines = linesOf(file, range);
    if (lines < LEAST_LINES || lines > mostLines) return undefined;
    if (taken.some((other) => other.start < range.end && range.start < other.end)) return undefined;
    const closure = run.length === 1 ? closureNameOf(first) : undefined;
    const hasMarkup = elements.some(({ start }) => holds(range, start));
    if (closure && hasMarkup)
      return lines >= LEAST_HOOK_LINES ? partAt(range, "markup", { name: closure, gives: [] }) : undefined;
    if (hasMarkup || lines > MOST_LINES) return undefined;
    const isHook = countIn(marks.hookCalls, range) > 0;
    const returns = countIn(frame.returns, range) > 0;
    // One call with long arguments is no simpler for having a name.
    const isOneCall = run.length === 1 && !closure && childrenOf(first).length === 0;
    // To hand the end of a function to another only cuts it in two.
    const isSound = !returns || (arm !== undefined && !isHook && /^(Return|Throw)Statement$/.test(last.type));
    if (isOneCall || !isSound || (isHook && lines < LEAST_HOOK_LINES)) return undefined;
    // A comment names the whole run only if no later statement has one of its own.
    const sections = run.slice(1).filter(({ start }) => marks.remarkAbove(start));
    const remark = sections.length > 0 ? undefined : marks.remarkAbove(first.start);
    const isSetApart = (isCase || remark !== undefined) && lines >= LONG_LINES;
    if (!isSetApart && countIn(marks.branches, range) < LEAST_BRANCHES) return undefined;
    const hasSection = sections.some((node) => childrenOf(node).length > 0 && linesOf(file, node) >= LEAST_LINES);
    if (!arm && hasSection && lines > MOST_LINES_WITH_SECTIONS) return undefined;
    if (!arm && !hangsTogether(run, range)) return undefined;
    const kind = isHook ? "hook" : closure ? "closure" : "block";
    const within = arm && startOf(file.text, arm);
    const part = partAt(range, kind, { name: closure, within, remark, returns: returns || undefined }, isCase);
    if (!part) return undefined;
    const givers = run.filter((node) => declaredIn(node).some(({ name }) => part.gives.includes(name)));
    // Only a hook has reason to hand back a function, and nothing to hand back what its caller can read as well.
    if (givers.some((node) => isPlainRead(node) || (kind === "block" && closureNameOf(node)))) return undefined;
    // Two results that arise apart come from two jobs.
    const [one, two] = givers.map((node) => run.indexOf(node));
    if (one !== undefined && two !== undefined && two > one + 1) return undefined;
    // A second result that is worked out from the first belongs to what follows.
    const lastNeeds = declaredIn({ start: range.start, end: last.start }).filter(({ uses }) => countIn(uses, last) > 0);
    if (givers.length > 1 && givers.includes(last) && lastNeeds.some(({ name }) => part.gives.includes(name)))
      return undefined;
    // A hook that sets its caller's state has left its job behind.
    return isHook && part.takes.some(isSetter) ? undefined : part;
  };

  const keep = (part: Part | undefined, range: Range): boolean => {
    if (part && parts.push(part)) taken.push(range);
    return part !== undefined;
  };
  const search = (statements: readonly SyntaxNode[]): void => {
    for (let end = statements.length; end > 0; end--) {
      const last = statements[end - 1] as SyntaxNode;
      // The end of the function is what is left for it to do.
      if (last === bodyOf(fn.body).at(-1) && last.type === "ReturnStatement") continue;
      const runs: (Range & { part: Part; count: number })[] = [];
      for (let from = Math.max(0, end - MOST_STATEMENTS); from < end; from++) {
        const part = partOfRun(statements.slice(from, end));
        if (part) runs.push({ part, count: end - from, start: statements[from]?.start ?? 0, end: last.end });
      }
      const long = runs.filter((run) => linesOf(file, run) >= NEARLY_AS_LONG * linesOf(file, runs[0] ?? run));
      const best = maxBy(long, ({ part }) => -part.gives.length);
      if (best && keep(best.part, best)) end -= best.count - 1;
      else searchInside(last);
    }
  };
  const searchInside = (statement: SyntaxNode): void => {
    if (linesOf(file, statement) < LEAST_LINES) return;
    const children = childrenOf(statement);
    const hasCases = children.filter(({ arm }) => arm).length >= LEAST_CASES;
    for (const { arm, body } of children) {
      const range = { start: body[0]?.start ?? 0, end: body.at(-1)?.end ?? 0 };
      if (!arm || !keep(partOfRun(body, arm, hasCases), range)) search(body);
    }
  };
  search(bodyOf(fn.body));
  return parts;
}

/** Many variables that were only taken out of one object travel as that object. */
function namesToPass(takes: readonly Variable[]): string[] {
  const objectOf = ({ fieldOf, writes }: Variable): string | undefined => (writes.length === 0 ? fieldOf : undefined);
  const fieldsOf = countEach(takes.map(objectOf));
  const isOneOfMany = (each: Variable): boolean => (fieldsOf.get(objectOf(each)) ?? 0) >= MANY_FIELDS;
  return unique(takes.map((each) => (isOneOfMany(each) && objectOf(each)) || each.name));
}

function isPlainRead(node: SyntaxNode): boolean {
  return (
    node.type === "VariableDeclaration" &&
    node.kind === "const" &&
    node.declarations.every(({ init }) => /^(Identifier|(Member|Chain)Expression)$/.test(init?.type ?? ""))
  );
}

/** The lists of statements inside one. `arm` is set for each alternative of an `if` or a `switch`, and for a loop's body. */
function childrenOf(node: SyntaxNode): { arm?: SyntaxNode; body: SyntaxNode[] }[] {
  switch (node.type) {
    case "BlockStatement":
      return [{ body: node.body }];
    case "TryStatement":
      return [node.block, node.handler?.body, node.finalizer].map((block) => ({ body: bodyOf(block) }));
    case "IfStatement": {
      const { consequent, alternate } = node;
      const others = alternate?.type === "IfStatement" ? childrenOf(alternate) : [{ body: bodyOf(alternate) }];
      return [{ arm: node, body: bodyOf(consequent) }, ...others];
    }
    case "SwitchStatement":
      return node.cases.map((arm) => {
        const body = arm.consequent.flatMap(bodyOf);
        return { arm, body: body.at(-1)?.type === "BreakStatement" ? body.slice(0, -1) : body };
      });
    case "ForStatement":
    case "ForOfStatement":
    case "ForInStatement":
    case "WhileStatement":
      return [{ arm: node, body: bodyOf(node.body) }];
    default:
      return [];
  }
}

function closureNameOf(node: SyntaxNode): string | undefined {
  if (node.type === "FunctionDeclaration") return node.id?.name;
  const [only] = node.type === "VariableDeclaration" ? node.declarations : [];
  return only?.id.type === "Identifier" && isFunction(only.init) ? only.id.name : undefined;
}
