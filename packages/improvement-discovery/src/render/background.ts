import { isWithin } from "@x/codebase";
import { countOf, describeAnswering, listOf } from "@x/core";
import type { Sweep } from "../model/context.js";
import type { DiscoveryResult } from "../model/result.js";
import { tally } from "../support/collections.js";
import { code, codeList, shorten } from "../support/prose.js";
import { bullets, inline, section, table } from "./markdown.js";

const SOURCES = {
  stated: "As stated",
  document: "The leading candidate of the documents",
  inferred: "A candidate cause, inferred from the code and its history",
};
const VERBS = {
  adopted: "adopted",
  deferred: "deferred",
  undecided: "undecided",
  close: "to be closed as not planned",
  "other-package": "belongs to another package",
};
const MOST_MODULES = 10;

export function renderDecisions({ decisions }: DiscoveryResult, answered: boolean): string {
  const items = decisions
    .filter(({ answer }) => (answer !== undefined) === answered)
    .map(({ id, question, options, answer }) =>
      inline(
        `${code(id)}: ${question} ${answer ? `Decided: ${answer.decision}. ${answer.reason}` : `Choose: ${options.join(", ")}.`}`,
      ),
    );
  if (items.length === 0) return "";
  return answered
    ? section("Decisions made", bullets(items))
    : section(
        "Open decisions",
        bullets(items),
        "Answer them with `--ask` or `--answers`, or under `decisions` in poise.yaml.",
      );
}

export function renderOpinions({ answering, opinions = [] }: DiscoveryResult): string {
  const items = opinions.map(({ id, choice, reason }) => inline(`${code(id)}: ${code(choice)}. ${reason}`));
  return answering
    ? section(
        "Opinions",
        inline(`${describeAnswering(answering)}. The plan follows these answers.`),
        bullets(items, 20),
      )
    : "";
}

const NO_STEP_FOLLOWS =
  "No step follows from it. `--format findings` lists what was found there, and a high impact under `scores` in the config makes one of those a step.";

export function renderHypothesis({ hypothesis, context, gate, steps }: DiscoveryResult): string {
  if (!hypothesis) return "";
  const { text, source, by, concept, files } = hypothesis;
  const isFollowed = steps.some(({ targets }) =>
    targets.some(({ file }) => files.some((path) => isWithin(file, path))),
  );
  const untraced =
    context.concepts.length > 0
      ? `Trace it to one of the document's concepts: ${listOf(
          context.concepts.map((each) => `"${each}"`),
          5,
        )}.`
      : context.document
        ? "There is no first-principles section to trace it to. Writing one is a step of this phase."
        : "";
  return section(
    "Cause hypothesis",
    `${by ? inline(`In the opinion of ${code(by)}`) : SOURCES[source]}. ${inline(shorten(text, 700))}`,
    bullets([
      ...hypothesis.for.map((each) => `For: ${inline(each)}`),
      ...hypothesis.against.map((each) => `Against: ${inline(each)}`),
    ]),
    source === "stated" && files.length > 0 && !isFollowed ? NO_STEP_FOLLOWS : "",
    inline(concept ? `It traces to the concept "${concept}".` : gate.result === "structural" ? untraced : ""),
  );
}

const WHAT_IS_COUNTED =
  "A file's count covers the last two years, without bulk commits, and stops at a move that also edited it.";

export function renderBasis({ context, baseline, sweep, diagnostics }: DiscoveryResult): string {
  const { files, lines, testFiles, commits, hotspots, coverage, fallow } = baseline;
  const unchecked = diagnostics.filter(({ code }) => code === "dead-code-not-checked").length;
  const unread = diagnostics.filter(({ code }) => code === "syntax-error" || code === "unreadable-file").length;
  const isShallow = diagnostics.some(({ code }) => code === "shallow-clone");
  const items = [
    `Code: ${countOf(lines, "line")} in ${countOf(files, "source file")}, and ${countOf(testFiles, "test file")}.${unread > 0 ? ` ${countOf(unread, "file")} could not be read in full.` : ""}`,
    `Baseline: ${countOf(baseline.unusedFiles, "unused file")}, ${countOf(baseline.unusedExports, "unused export")}, ${countOf(baseline.duplicatedLines, "duplicated line")}, ${countOf(baseline.complexFunctions, "god function")}.${unchecked > 0 ? ` Dead code was not checked in ${countOf(unchecked, "package")}.` : ""}`,
    commits === undefined
      ? "History: none."
      : `History: ${countOf(commits, "commit")}${isShallow ? " of a shallow clone" : ""}. Hotspots: ${
          codeList(
            hotspots.map(({ file }) => file),
            3,
          ) || "none"
        }. ${WHAT_IS_COUNTED}`,
    `Architecture document: ${context.document ? code(context.document) : "not found"}.${context.previousPhase ? ` Previous phase: ${context.previousPhase.number}, in ${code(context.previousPhase.file)}.` : ""}`,
    ...context.staleClaims.slice(0, 5),
    `Issues: ${sweep ? `${sweep.issues.length} swept` : "not swept"}.`,
    coverage
      ? `Coverage: ${coverage.percent}% of the lines in ${countOf(coverage.files, "file")}.`
      : "Coverage: not given, so no CRAP score is used.",
    ...(fallow
      ? [
          `fallow ${fallow.version}: ${fallow.health ? `health ${fallow.health.score} (${fallow.health.grade}); ` : ""}${fallow.shared} of its ${fallow.reported} findings are among those here.`,
        ]
      : []),
  ];
  return section("Basis", bullets(items.map((item) => inline(item))));
}

export function renderCarriedOver({ context }: DiscoveryResult): string {
  return section(
    "Carried over from earlier plans",
    bullets(
      context.deferred.map(({ file, text }) => inline(`${shorten(text, 300)} (${code(file)})`)),
      8,
    ),
  );
}

/** In the form in which the next run reads it back. */
export function renderSweep(sweep: Sweep | undefined): string {
  if (!sweep) return "";
  const ordinal = (n: number): string =>
    `${n}${(n < 11 || n > 13 ? ["th", "st", "nd", "rd"][n % 10] : undefined) ?? "th"}`;
  const items = sweep.issues.map(
    ({ number, title, disposition, reason, deferrals }) =>
      `#${number} — ${VERBS[disposition]} (${ordinal(deferrals + 1)} sweep): ${inline(`${shorten(title, 120)}. ${reason}`)}`,
  );
  return section(
    "Open-issue sweep dispositions",
    items.length > 0 ? bullets(items) : "No open issue concerns this package.",
    sweep.drift.length > 0 && "The documents and the tracker disagree:",
    bullets(sweep.drift.map(({ number, message }) => `Issue #${number}: ${inline(message)}`)),
  );
}

export function renderTrace({ trace: { entries, modules } }: DiscoveryResult): string {
  if (modules.length === 0) return "";
  const wiring = entries
    .filter(({ touches }) => touches > 0)
    .toSorted((a, b) => b.lines - a.lines)
    .slice(0, 3);
  const largest = new Set(modules.toSorted((a, b) => b.lines - a.lines).slice(0, MOST_MODULES));
  const kinds = listOf(tally(modules.map(({ kind }) => kind)).map(([kind, count]) => `${count} ${kind}`));
  return section(
    "From the entry point inward",
    bullets(
      wiring.map((entry) =>
        inline(
          `${code(entry.file)} holds ${entry.wiringPercent}% of the lines that it reaches, imports ${countOf(entry.touches, "module")}, and has ${countOf(entry.adapterClosures, "forwarding closure")} and ${countOf(entry.forwardReferences, "forward reference")}.`,
        ),
      ),
    ),
    `${countOf(modules.length, "module")}: ${kinds}.${modules.length > MOST_MODULES ? " The largest:" : ""}`,
    table(
      ["Module", "Depth", "Lines", "Exports", "Fan-out", "Kind"],
      modules
        .filter((module) => largest.has(module))
        .map(({ file, depth, lines, exports, fanOut, kind }) => [code(file), depth, lines, exports, fanOut, kind]),
    ),
  );
}
