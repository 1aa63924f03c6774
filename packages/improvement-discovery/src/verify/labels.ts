import { isWithin } from "@x/codebase";
import { sumOf } from "@x/core";
import { codeSpansOf } from "../context/markdown.js";
import { functionsCollector } from "../facts/functions.js";
import type { Gauge } from "../findings/metrics.js";
import { factsIn, linesOf, type Project } from "../project/project.js";
import { code } from "../support/prose.js";
import type { Answer } from "./commands.js";

type Reader = (project: Project, gauge: Gauge) => Answer;

const total =
  (...detectors: string[]): Reader =>
  (_, gauge) =>
    sumOf(detectors, (id) => gauge(`total:${id}`)?.value ?? 0);
const unusedFiles: Reader = ({ sources, reach }) =>
  sources.filter((file) => !reach.live.has(file) && !reach.loadedByTests.has(file)).length;

/** What a whole label may say, without its remarks in brackets. The usual rows of a health table. */
const READERS: readonly [RegExp, Reader][] = [
  [/health score|maintainability/, () => ({ reason: "that score is fallow's own" })],
  [/^(dead|unused) exports$/, total("unused-export")],
  [/^(dead|unused) files$/, unusedFiles],
  [
    /^dead code$/,
    (project, gauge) => Number(unusedFiles(project, gauge)) + Number(total("unused-export")(project, gauge)),
  ],
  [/^(production |code )?duplicat(ion|ed lines)$/, total("duplication")],
  [
    /^(total |source |production )*(loc|lines( of code)?)$/,
    (project, gauge) => gauge(`lines:${project.scope}`)?.value ?? 0,
  ],
  [/^(source |production )files$/, ({ sources }) => sources.length],
  [/^test files$/, ({ tests }) => tests.length],
  [
    /^largest (source )?file( loc| lines)?$/,
    (project) => project.sources.reduce((most, file) => Math.max(most, linesOf(project, file)), 0),
  ],
  [
    /^(avg|average|mean|p\d+) cyclomatic|^test duplication/,
    () => ({ reason: "Poise counts that in another way than fallow" }),
  ],
];
const LINES = /^(loc|lines( in| of)?|size|line count|length)$/;
const COMPLEXITY = /^(cyclomatic( complexity)?|complexity)( of| in)*$/;

/** The figure that a row's label names, where it has no command that can be read. */
export function readLabel(label: string, project: Project, gauge: Gauge): Answer {
  const words = label
    .replace(/`[^`]*`|\([^)]*\)/g, " ")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
  const [name] = codeSpansOf(label.replace(/\([^)]*\)/g, ""));
  if (name !== undefined && LINES.test(words)) return linesAt(name, project, gauge);
  if (name !== undefined && COMPLEXITY.test(words)) return complexityOf(name, project);
  const reader = name === undefined ? READERS.find(([pattern]) => pattern.test(words))?.[1] : undefined;
  return reader?.(project, gauge) ?? { reason: "it has no command, and its name is no figure that Poise measures" };
}

function linesAt(name: string, { codebase, scope }: Project, gauge: Gauge): Answer {
  const path = name.replace(/\/$/, "");
  const found = new Set(
    codebase.files
      .filter((file) => isWithin(file, scope))
      .flatMap((file) => {
        const at = `/${file}/`.indexOf(`/${path}/`);
        return at < 0 ? [] : file.slice(0, at + path.length);
      }),
  );
  const [only] = found;
  if (only === undefined || found.size > 1)
    return { reason: `${code(name)} is the name of ${found.size > 1 ? "several files" : "no file"}` };
  return gauge(`lines:${only}`)?.value ?? 0;
}

function complexityOf(name: string, project: Project): Answer {
  const wanted = name.replace(/\(\)$/, "");
  const found = factsIn(project, functionsCollector, project.sources).flatMap(([, { functions }]) =>
    functions.filter((fn) => `.${fn.name}`.endsWith(`.${wanted}`)),
  );
  const [only] = found;
  return only && found.length === 1
    ? only.cyclomatic
    : { reason: `${code(name)} is the name of ${only ? "several functions" : "no function of some size"}` };
}
