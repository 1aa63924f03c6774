import { folderOf } from "@x/codebase";
import { countOf } from "@x/core";
import { singular } from "@x/knowledge";
import { titleOf } from "../../detectors/god-function/break-up.js";
import type { FunctionFact } from "../../facts/function-shape.js";
import { functionsCollector } from "../../facts/functions.js";
import type { Churn } from "../../history/churn.js";
import { fixesIn, type PastCommit } from "../../history/commits.js";
import { exampleOf } from "../../history/cost.js";
import type { Project } from "../../project/project.js";
import { subjectOfTest } from "../../project/subject-of-test.js";
import { maxBy, spanOf, unique } from "../../support/collections.js";
import { lastName, topicWords } from "../../support/names.js";
import { code, shorten } from "../../support/prose.js";
import { nameOf } from "./in-place.js";
import type { Mend } from "./mend.js";

/** A fix that still shows as a decision in one function. */
interface Fix {
  commit: PastCommit;
  fn: FunctionFact;
  line: number;
  text: string;
}

/** A larger commit does more than its subject says. */
const MOST_LINES = 30;
const MOST_FIXES = 4;
/** One such fix makes a step only in the very costliest files, and is not worth a new test file. */
const LAST_PLACE_FOR_ONE = 6;
/** A check that stops the function is the whole point of a commit this small. */
const MOST_LINES_OF_A_GUARD = 12;
/** A subject with fewer words does not say what went wrong. */
const LEAST_WORDS = 3;
/** Lines that choose, the plainest first. Texts, types, markup and settings give a test nothing to find out. */
const DECISIONS = [/^(\} else )?if \(./, /^case .+:/, /^(?!\w+=|[{<*/$]).*([!=]==|[<>]= ).*[^(]$/];

/** Asks for a test of each fix that came with none, where the fix can be pointed at and a test has a place to go. */
export function unguardedFixesIn(project: Project, churn: Churn, file: string): Mend | undefined {
  // A test cannot load a program's entry without starting it.
  if (project.compositionRoots.has(file)) return undefined;
  const bare = fixesIn(churn.commitsTo(file)).filter(({ hasTest }) => !hasTest);
  const traced = bare.flatMap((commit) => fixOf(project, file, commit) ?? []);
  const model = traced.length > 0 && nearestTest(project, file);
  if (!model) return undefined;
  const fixes = traced
    .filter((fix) => traced.find(({ line }) => line === fix.line) === fix && !mayBeTested(project, churn, file, fix))
    .slice(0, MOST_FIXES);
  const hasOwnTest = subjectOfTest(project, model) === file;
  const isOneEnough = hasOwnTest && (churn.costs.get(file)?.place ?? 0) <= LAST_PLACE_FOR_ONE;
  if (fixes.length < (isOneEnough ? 1 : 2)) return undefined;
  const cases = fixes.map(({ commit, fn, line, text }) => {
    const { commit: id, subject } = exampleOf(commit);
    return `Test ${titleOf(fn)} for the bug of ${code(id)} ("${subject}"). The test must fail with that commit reverted. Its check is now at line ${line}: ${code(shorten(text, 90))}.`;
  });
  const them = cases.length === 1 ? "the test" : "the tests";
  const where = hasOwnTest
    ? `Add ${them} to ${code(model)}.`
    : `Put ${them} in a new file, set up like ${code(model)}.`;
  return {
    title: `Test what was fixed in ${code(file)}`,
    stage: "test",
    cause: `${countOf(bare.length, "fix", "fixes")} came with no test, so the same bugs can come back unseen. ${fixes.length === 1 ? "One of them" : `${fixes.length} of them`} can be traced to a check that is still in the code.`,
    commits: fixes.map(({ commit }) => commit),
    targets: unique(fixes.map(({ fn }) => nameOf(fn))).map((symbol) => ({ file, symbol })),
    actions: [...cases, where],
    outcomes: [],
    promise: "Each of the named commits has a test that fails without it.",
    replaces: [],
  };
}

/** The file's own test, or else that of a neighbour of its kind with some of the same imports. Without one, the first test needs a set-up, which is a decision of its own. */
function nearestTest(project: Project, file: string): string | undefined {
  const isComponent = (path: string): boolean => /\.(vue|svelte)$/.test(path) || !!project.codebase.moduleOf(path)?.jsx;
  const nearness = (test: string): number => {
    const subject = subjectOfTest(project, test);
    if (!subject || folderOf(subject) !== folderOf(file) || isComponent(subject) !== isComponent(file)) return 0;
    const imports = project.graph.importsOf(file);
    return subject === file
      ? Number.POSITIVE_INFINITY
      : project.graph.importsOf(subject).filter((each) => imports.includes(each)).length;
  };
  return maxBy(project.tests.filter(nearness), nearness);
}

/** A test that names the function, and was edited after the fix, may have the case. */
function mayBeTested(project: Project, churn: Churn, file: string, { commit, fn }: Fix): boolean {
  const name = /\((.+)\)$/.exec(nameOf(fn))?.[1] ?? lastName(nameOf(fn));
  return project.tests.some(
    (test) =>
      (project.graph.suppliersOf(test).includes(file) || subjectOfTest(project, test) === file) &&
      (churn.commitsTo(test)[0]?.time ?? 0) > commit.time &&
      project.codebase.snapshot.read(test)?.includes(name),
  );
}

const wordsIn = (text: string): string[] => topicWords(text).map(singular);

function fixOf({ codebase, edits, limits }: Project, file: string, commit: PastCommit): Fix | undefined {
  const { standing, written } = edits.of(commit, file);
  const about = wordsIn(commit.subject.replace(/^[^:]*:|\(#\d+\)/g, "")).filter((word) => !/^fix/.test(word));
  // With other files in the commit, the bug may have lain in one of those.
  if (commit.files.length > 1 || written > MOST_LINES || about.length < LEAST_WORDS) return undefined;
  const lines = (codebase.snapshot.read(file) ?? "").split("\n");
  const isSmall = written <= MOST_LINES_OF_A_GUARD;
  const functions = codebase.factsOf(functionsCollector, file)?.functions ?? [];
  for (const { line, text } of DECISIONS.flatMap((decision) => standing.filter((each) => decision.test(each.text)))) {
    // A test calls the outermost one.
    const fn = maxBy(
      functions.filter((each) => each.line <= line && line <= each.endLine && each.name !== "anonymous"),
      spanOf,
    );
    const stops = /\b(throw|return)\b/.test(lines.slice(line - 1, line + 1).join("\n"));
    // Any other line may be a tidying that the commit made on its way.
    const isTheFix = (isSmall && stops && text.startsWith("if")) || wordsIn(text).some((word) => about.includes(word));
    // To test a very long function takes a set-up that is a step of its own.
    if (fn && isTheFix && spanOf(fn) < limits.godFunctionLines) return { commit, fn, line, text };
  }
  return undefined;
}
