import { folderOf, hasTemplate, withoutCodeExtension } from "@x/codebase";
import { countLines } from "@x/core";
import type { ts as TS } from "ts-morph";
import type { Place } from "../history/edits.js";
import { cycleAround } from "../project/cycles.js";
import { newModuleFor } from "../project/place.js";
import { linesOf } from "../project/project.js";
import { code, codeList } from "../support/prose.js";
import {
  importLine,
  importsIn,
  moduleOf,
  namesUsedIn,
  relativePath,
  specifierOf,
  withImports,
  withoutStaleImports,
} from "./imports.js";
import { applyEdits, removalOf, removalsOf } from "./text.js";
import { type Bench, namerFor, refusalFor, type Trial, typeCheck } from "./trial.js";
import { declaredBy, linesOfNodes, parse, ts } from "./typescript.js";
import type { View } from "./workspace.js";

/** Code that leaves one or more files for a new module. */
export interface Move {
  /** It names the module. */
  name: string;
  /** The module's code, which stood in the first of the files. */
  code: string;
  /** What it needs beside that file's imports. */
  imports?: string[];
  /** Each file's text without that code, and what the file has to go on exporting. */
  left: { file: string; text: string; exported: string[] }[];
}

const OWN_PLACE = /\b(__dirname|__filename|import\.meta\.(url|dirname|filename|glob)|(import|require)\(["'`]\.)/;

const isExported = (statement: TS.Node): boolean => /^export\b/.test(statement.getText());
const isType = (statement: TS.Node): boolean =>
  ts.isTypeAliasDeclaration(statement) || ts.isInterfaceDeclaration(statement);

/** Moves the declarations at `places` of one file. The first is the one that the others serve. */
export function moveDeclarations(bench: Bench, places: readonly Place[]): Trial {
  const [{ file, symbol = "", line, endLine }] = places as [Place];
  const pieces = [{ file, line, endLine, what: `${code(symbol)}, with what only it uses` }];
  const opinion = bench.opinionOf({ file, line, endLine });
  if (opinion?.choice === "no") return { reason: "an answer says that it is not one job", isRefused: true, pieces };
  const view = bench.open([file]);
  const moved = view
    .sourceOf(file)
    .statements.filter((each) => places.some((place) => declaredBy(each).includes(place.symbol ?? "")));
  const name = namerFor([])(symbol.replace(/Of$/, ""), opinion?.name);
  const trial = moveToModule(bench, view, leaving(name, [{ file, statements: moved }]));
  const rest = "texts" in trial ? trial.texts.get(file) : undefined;
  const reduction = rest ? linesOf(bench.project, file) - countLines(rest) : undefined;
  return { ...trial, pieces, reduction };
}

/** For declarations that each of the files has alike. */
export function leaving(name: string, copies: readonly { file: string; statements: readonly TS.Statement[] }[]): Move {
  const left = copies.map(({ file, statements }) => ({
    file,
    text: applyEdits(statements[0]?.getSourceFile().text ?? "", removalsOf(statements)),
    exported: statements.filter(isExported).flatMap(declaredBy),
  }));
  const needed = new Set(
    left.flatMap(({ file, text, exported }) => [...exported, ...namesUsedIn(parse(file, text).statements)]),
  );
  const parts = (copies[0]?.statements ?? []).map((statement) => {
    const comments = statement.getSourceFile().text.slice(removalOf(statement).start, statement.getStart());
    const mustExport = !isExported(statement) && declaredBy(statement).some((each) => needed.has(each));
    return `${comments}${mustExport ? "export " : ""}${statement.getText()}`;
  });
  return { name, code: parts.join("\n\n"), left };
}

/** The files import what they use of the new module, and pass on what they exported, so that no importer or mock changes. */
export function moveToModule(bench: Bench, view: View, { name, code: body, imports = [], left }: Move): Trial {
  const { project } = bench;
  const files = left.map(({ file }) => file);
  const [{ file: origin, text: rest }] = left as [Move["left"][number]];
  const destination = newModuleFor(project, files, name, /<\/|\/>/.test(body));
  if (!destination) return { reason: "there is no free place for the new module that is not a route", isRefused: true };
  const obstacle =
    (files.some(hasTemplate) && "the code lies in a Vue or Svelte component") ||
    (files.some((file) => !ts.isExternalModule(view.sourceOf(file))) && "the file is no ES module") ||
    (/^export default\b/m.test(body) && "it is a default export") ||
    (OWN_PLACE.test(body) &&
      files.some((file) => folderOf(file) !== folderOf(destination)) &&
      "the code goes by its own path") ||
    (left.some(
      ({ file, exported }) => exported.length > 0 && project.codebase.moduleOf(file)?.directive === "use server",
    ) &&
      "it is a server action");
  if (obstacle) return { reason: obstacle };

  const created = parse(destination, moduleOf(origin, withImports(origin, rest, imports), body, destination));
  const own = new Set(created.statements.flatMap(declaredBy));
  const used = namesUsedIn(created.statements);
  const ties = view
    .sourceOf(origin)
    .statements.flatMap(declaredBy)
    .filter((each) => used.has(each) && !own.has(each));
  if (ties.length > 0) return { reason: `${codeList(ties, 3)} would have to move along, or be passed in` };
  const loadsBack = importsIn(created).find((statement) => {
    const target = project.codebase.resolve(destination, specifierOf(statement));
    return (
      !statement.importClause?.isTypeOnly &&
      target.kind === "file" &&
      files.some((file) => cycleAround(project, file).has(target.file))
    );
  });
  if (loadsBack)
    return { reason: `its patch adds an import cycle by way of ${code(specifierOf(loadsBack))}`, isRefused: true };

  const texts = new Map([[destination, created.text]]);
  for (const { file, text, exported } of left) {
    const source = view.sourceOf(file);
    const specifier = withoutCodeExtension(relativePath(file, destination)) + endingIn(bench, file);
    const stillUsed = namesUsedIn(parse(file, text).statements);
    const lineFor = (keyword: string, isWanted: (name: string) => boolean): string[] => {
      const names = created.statements.flatMap((each) =>
        declaredBy(each)
          .filter(isWanted)
          .map((one) => (isType(each) ? `type ${one}` : one)),
      );
      return names.length > 0 ? [importLine(source.text, keyword, [...new Set(names)], specifier)] : [];
    };
    const lines = [
      ...lineFor("import", (each) => stillUsed.has(each)),
      ...lineFor("export", (each) => exported.includes(each)),
    ];
    texts.set(file, `${withoutStaleImports(source, withImports(file, text, lines)).trimEnd()}\n`);
  }
  const added = typeCheck(bench, () => view, files)(texts);
  const { endLine } = linesOfNodes([created]);
  const action = `Move ${codeList(own, 12)} to the new ${code(destination)} (${endLine - 1} lines), and import from there in ${codeList(files)}.`;
  const passedOn = left.flatMap(({ exported }) => exported);
  const remark = passedOn.length > 0 ? ` Re-export ${codeList(passedOn)}, so that no importer changes.` : "";
  return refusalFor(added) ?? { texts, actions: [action + remark] };
}

/** The `.js` or `.ts` with which the file, or else its package, imports its own modules. */
function endingIn({ project: { codebase, sources } }: Bench, file: string): string {
  const specifiers = [file, ...sources].flatMap((each) =>
    codebase.graph.edgesOf(each).map(({ fact }) => fact.specifier),
  );
  return /\.[jt]s(?=x?$)/.exec(specifiers.find((each) => each.startsWith(".")) ?? "")?.[0] ?? "";
}
