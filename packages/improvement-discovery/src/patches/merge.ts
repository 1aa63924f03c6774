import { splitName } from "@x/codebase";
import { groupBy } from "@x/core";
import type { ts as TS } from "ts-morph";
import type { Place } from "../history/edits.js";
import { maxBy, unique } from "../support/collections.js";
import { lastName, pascalCase, topicWords } from "../support/names.js";
import { code, codeList } from "../support/prose.js";
import { callsHook, nameAbove } from "./cuts.js";
import { type Extraction, extract, headLinesOf, importLinesOf, withoutJumps } from "./extract.js";
import { flowOf, variablesAround } from "./flow.js";
import { namesUsedIn, withImports } from "./imports.js";
import { leaving, moveToModule } from "./move.js";
import { applyEdits } from "./text.js";
import { type Bench, namerFor, refusalFor, type Trial, typeCheck } from "./trial.js";
import { typistFor } from "./types.js";
import { declaredBy, findAll, linesOfNodes, ts, withoutLastBreak } from "./typescript.js";
import type { View } from "./workspace.js";

interface Copy extends Place {
  statements: TS.Statement[];
}

/** Keeps one of the copies at `places`, if they are the same in every token and mean the same by every name. */
export function mergeCopies(bench: Bench, places: readonly Place[]): Trial {
  const { project, opinionOf } = bench;
  const files = unique(places.map(({ file }) => file));
  const [place] = places as [Place];
  const pieces = [{ ...place, what: `the code that stands in ${places.length} places` }];
  if (opinionOf(place)?.choice === "no")
    return { reason: "an answer says that it is not one job", isRefused: true, pieces };
  if (unique(files.map(project.codebase.packageOf)).length > 1)
    return { reason: "the copies lie in several packages", pieces };
  const view = bench.open(files);
  const copies = places.map((each) => ({ ...each, statements: statementsAt(view.sourceOf(each.file), each) }));
  const [{ statements }] = copies as [Copy];
  const obstacle =
    (statements.length === 0 && "the copies are methods") ||
    (unique(copies.map((copy) => fingerprintOf(bench, copy))).length > 1 &&
      "the copies differ, in their text or in what they import");
  if (obstacle) return { reason: obstacle, pieces };
  if (statements[0]?.parent !== view.sourceOf(place.file)) return { ...mergeStatements(bench, view, copies), pieces };

  // One copy of a cache or a client would be shared where there were two.
  const isStateless = (each: TS.Statement): boolean =>
    ts.isFunctionDeclaration(each) ||
    /^(export )?const \w+(: [^=]+)? = (async )?(function\b|[(<"'\d])/.test(each.getText());
  if (!statements.every(isStateless)) return { reason: "the copies may hold state", pieces };
  const name = namerFor([])(statements.flatMap(declaredBy).at(-1) ?? "", opinionOf(place)?.name);
  return { ...moveToModule(bench, view, leaving(name, copies)), pieces };
}

function statementsAt(source: TS.SourceFile, { line, endLine = line }: Place): TS.Statement[] {
  const inside = findAll(source, ts.isStatement).filter((each) => {
    const lines = linesOfNodes([each]);
    return line <= lines.line && lines.endLine <= endLine;
  });
  const row = inside.filter(({ parent }) => parent === inside[0]?.parent);
  const lines = linesOfNodes(row);
  return lines.line === line && lines.endLine === endLine && !ts.isBlock(row[0] ?? source) ? withoutLastBreak(row) : [];
}

/** Its tokens, and where the names that it imports come from. */
function fingerprintOf({ project: { graph } }: Bench, { file, statements }: Copy): string {
  const printer = ts.createPrinter({ removeComments: true });
  const texts = statements.map((each) => printer.printNode(ts.EmitHint.Unspecified, each, each.getSourceFile()));
  const own = statements.flatMap(declaredBy);
  const origins = [...namesUsedIn(statements)]
    .filter((name) => !own.includes(name))
    .map((name) => graph.originOf(file, name));
  const ids = origins.map((origin) =>
    origin?.kind === "symbol" ? origin.symbol.file !== file && origin.symbol.id : origin,
  );
  return JSON.stringify([texts.map((text) => text.replace(/^export /, "").replace(/,?\n\s*/g, " ")), ids]);
}

function mergeStatements(bench: Bench, view: View, copies: readonly Copy[]): Trial {
  const { project } = bench;
  const [first] = copies as [Copy];
  const byFile = groupBy(copies, ({ file }) => file);
  const files = [...byFile.keys()];
  const flows = copies.map(({ statements }) =>
    flowOf(statements, variablesAround(statements[0] as TS.Node, view.checker)),
  );
  const becomes = first.statements.some(callsHook) ? "hook" : "function";
  const usual = nameOf(first, becomes === "hook", flows[0]?.gives.map((each) => each.name) ?? []);
  const name = namerFor(files.map(view.sourceOf))(usual, bench.opinionOf(first)?.name);
  const cuts = copies.flatMap(({ file, statements: nodes }, at) => {
    const flow = flows[at];
    return flow ? [{ ...flow, file, nodes, name, becomes, what: "" } as const] : [];
  });
  if (cuts.length < copies.length) return { reason: "the copies can stop early, or share a variable that changes" };
  const classes = unique(cuts.map(({ nodes }) => ts.findAncestor(nodes[0], ts.isClassLike)));
  if (cuts.some(({ usesThis }) => usesThis) && classes.length > 1)
    return { reason: "the copies use the fields of different classes" };

  const textOf = (file: string): string => project.codebase.snapshot.read(file) ?? "";
  const masked = bench.open(
    files,
    new Map(
      files.map((file) => [
        file,
        withoutJumps(
          textOf(file),
          cuts.filter((cut) => cut.file === file),
        ),
      ]),
    ),
  );
  const typeOf = typistFor(masked, files);
  const made = cuts.map((cut) => extract(project.codebase, masked, cut.file, cut, typeOf));
  const resultsOf = (each?: Extraction): string[] => each?.cut.gives.map((one) => one.name) ?? [];
  const kept = maxBy(made, (each) => resultsOf(each).length);
  // One result is returned as it is, and several as an object. A call may ignore them.
  const fits = (each?: Extraction): boolean =>
    `${each?.parameters}` === `${kept?.parameters}` &&
    resultsOf(each).every((result) => resultsOf(kept).includes(result)) &&
    (resultsOf(each).length !== 1 || resultsOf(kept).length === 1);
  if (made.includes(undefined)) return { reason: "some of their variables have types that a person has to name" };
  if (!kept || !made.every(fits)) return { reason: "the copies need or give different variables" };

  const callsIn = (file: string) => made.flatMap((each, at) => (each && cuts[at]?.file === file ? each.call : []));
  const ranges = codeList(
    copies.map(({ file, line, endLine }) => `${file}:${line}-${endLine}`),
    12,
  );
  const action = `Make the ${kept.cut.usesThis ? "method" : becomes} ${code(name)} of ${ranges}.${kept.parameters.length > 0 ? ` It takes ${codeList(kept.parameters, 12)}.` : ""}`;
  if (files.length === 1) {
    const text = applyEdits(textOf(first.file), [...callsIn(first.file), kept.declaration]);
    const texts = new Map([[first.file, withImports(first.file, text, headLinesOf(text, [kept]))]]);
    const added = typeCheck(bench, () => view, files, true)(texts, kept.untyped.length > 0);
    return refusalFor(added) ?? { texts, untyped: kept.untyped, actions: [action] };
  }
  const origin = cuts[made.indexOf(kept)]?.file ?? first.file;
  const left = unique([origin, ...files]).map((file) => ({
    file,
    text: applyEdits(textOf(file), callsIn(file)),
    exported: [],
  }));
  const moved = moveToModule(bench, view, {
    name,
    code: [...unique(kept.aliases), `export ${kept.declaration.text.trim()}`].join("\n\n"),
    imports: importLinesOf(textOf(origin), [kept]),
    left,
  });
  return "reason" in moved ? moved : { ...moved, untyped: kept.untyped, actions: [action, ...(moved.actions ?? [])] };
}

/** After the comment above the copy, or else the words that its results share, or else the function around it. */
function nameOf({ statements, symbol = "" }: Copy, isHook: boolean, results: readonly string[]): string {
  const [first = [], ...others] = results.map(splitName);
  const shared = first.filter((word) => others.every((words) => words.includes(word)));
  const words = [shared, first].find(({ length }) => length > 0) ?? [...topicWords(lastName(symbol)), "steps"];
  if (isHook) return `use${pascalCase(words)}`;
  return nameAbove(statements[0]) ?? `${results.length > 0 ? "get" : "run"}${pascalCase(words)}`;
}
