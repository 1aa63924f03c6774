import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Snapshot } from "@x/codebase";
import { mendForWrite, PoiseError } from "@x/core";
import type { HtmlOptions, SavedResult, Sources } from "@x/reporters";
import type { ReportFormat } from "../commands/report-options.js";
import { printResult } from "./output.js";
import { writeWhole } from "./whole-file.js";
import { isInActions, sendWorkflowCommand } from "./workflow-log.js";

export interface ReportRequest {
  format: ReportFormat;
  /** The file to write. Default: stdout. */
  out?: string;
  /** The folder that was analysed. */
  dir?: string;
  /** The ref that was analysed, where the result does not name it. Default: the work tree. */
  head?: string;
  /** For feature balance, in place of `dir`: the distribution file, or `-`. */
  file?: string;
  /** How many commits up to `head` were analysed. Default: 1. */
  commits?: number;
}

const ANOTHER_FILE = "Name another file with --out.";

/** Renders a result as SARIF, HTML or GitLab's Code Quality report, with the code that it cites. */
export async function printReport(result: SavedResult, request: ReportRequest): Promise<void> {
  const { format, out, dir = "." } = request;
  const head = headCommitOf(result) ?? request.head;
  const { citedFiles, renderCodeQuality, renderHtml, renderSarif } = await import("@x/reporters");
  const file = request.file === "-" ? undefined : request.file;
  const sources = await readSources(citedFiles(result), dir, head);
  if (format === "sarif" && head && isInActions()) await warnOfOtherLines(sources, dir, head);
  const title = request.file === "-" ? undefined : basename(resolve(file ?? dir));
  const report =
    format === "html"
      ? renderHtml(result, { sources, title, ...(await historyOf({ ...request, head })) })
      : format === "gitlab" && "architecture" in result
        ? renderCodeQuality(result, { sources, pathPrefix: pathInRepository(dir) })
        : renderSarif(result, file ? distributionOptions(file) : { sources, pathPrefix: pathInRepository(dir) });
  if (out === undefined || out === "-") return printResult(report);
  if (file && isFile(file) && isFile(out) && realpathSync(file) === realpathSync(out)) {
    throw new PoiseError("unwritable", `The report would replace its own input, ${file}.`, ANOTHER_FILE);
  }
  try {
    writeWhole(out, report);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new PoiseError("unwritable", `Cannot write ${out} (${code}).`, mendForWrite(cause, ANOTHER_FILE), { cause });
  }
}

function headCommitOf(result: SavedResult): string | undefined {
  const coupling = "architecture" in result ? result.architecture.result : result;
  return coupling && "change" in coupling ? coupling.change?.head.commit : undefined;
}

async function readSources(files: readonly string[], dir: string, head: string | undefined): Promise<Sources> {
  if (files.length === 0) return new Map();
  const { openRepo } = await import("@x/codebase");
  return textsIn(openRepo(dir, { cache: false }).snapshot(head), files);
}

function textsIn(snapshot: Snapshot, files: readonly string[]): Sources {
  const texts = snapshot.readAll(files);
  return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

/** What a page shows from git. */
async function historyOf({ file, dir = dirname(file ?? "."), head, commits = 1 }: ReportRequest): Promise<HtmlOptions> {
  if (file && !isFile(file)) return {};
  const { hasUncommitted, isCodeFile, openRepo, readFirstParents } = await import("@x/codebase");
  const repo = openRepo(dir, { cache: false });
  const log = readFirstParents(dir, head ?? "HEAD", commits);
  const isAnalysed = (path: string): boolean => (file ? path === basename(file) : isCodeFile(path));
  return {
    commits: log.map(({ id, date, subject }) => ({ commit: id, date, title: subject })),
    uncommitted: log.length > 0 && !head && hasUncommitted(repo, isAnalysed),
    sourcesAt: (ref, files) => textsIn(repo.snapshot(ref), files),
  };
}

/** `upload-sarif` files a log under the commit that is checked out. For a pull request, that is a trial merge. */
async function warnOfOtherLines(sources: Sources, dir: string, head: string): Promise<void> {
  const checkedOut = await readSources([...sources.keys()], dir, "HEAD");
  const [differing] = [...sources].find(([file, text]) => checkedOut.get(file) !== text) ?? [];
  if (differing === undefined) return;
  const { annotationCommands } = await import("@x/forge");
  const lines = [
    `The log has the lines of ${head}, but upload-sarif files it under the commit that is checked out, where ${differing} differs.`,
    "Check out the commit that is reviewed: for a pull request, set the ref of actions/checkout to github.event.pull_request.head.sha.",
  ];
  const title = "Poise: alerts may be on the wrong lines";
  for (const command of annotationCommands([{ level: "warning", title, lines }], "")) sendWorkflowCommand(command);
}

function distributionOptions(file: string): { distributionFile?: string; sources?: Sources } {
  // A pipe has been read already, and is no place for an alert.
  if (!isFile(file)) return {};
  const distributionFile = pathInRepository(file) ?? relative(".", file).replaceAll(sep, "/");
  const text = legacyHookDecode(readFileSync(file));
  return { distributionFile, sources: new Map([[distributionFile, text]]) };
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** From the root of the clone, which is where code scanning starts. Nothing outside a clone. */
function pathInRepository(path: string): string | undefined {
  const real = realpathSync(path);
  for (let root = real; ; root = dirname(root)) {
    if (existsSync(join(root, ".git"))) return relative(root, real).replaceAll(sep, "/") || ".";
    if (root === dirname(root)) return undefined;
  }
}
