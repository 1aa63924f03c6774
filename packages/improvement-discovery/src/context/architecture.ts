import { folderOf, joinPath, nameOf, type Snapshot } from "@x/codebase";
import type { Diagnostic } from "@x/core";
import type { Remark } from "../model/context.js";
import { type Block, blocksOf, codeSpansOf, proseOf, sentencesOf } from "./markdown.js";
import { deferralsIn, PHASE_HEADING, type PhaseRecord, readPhase } from "./phase.js";

/** What the package's documents say. */
export interface Architecture {
  document?: string;
  /** The document outside its roadmap. */
  blocks: Block[];
  concepts: string[];
  acceptedTypes: Set<string>;
  /** The latest first. */
  phases: PhaseRecord[];
  leadingCandidate?: Remark;
  deferred: Remark[];
  diagnostics: Diagnostic[];
}

export interface Document {
  file: string;
  text: string;
}

const USUAL_PLACES = [
  "docs/architecture/architecture.md",
  "docs/architecture/README.md",
  "docs/architecture.md",
  "docs/ARCHITECTURE.md",
  "ARCHITECTURE.md",
  "architecture.md",
];
const FIRST_PRINCIPLES = /first[- ]principles/i;
const LEADING = /\bleading\b[^.]{0,30}\bcandidate\b/i;
const RECENT_PLANS = 3;

/** `previous` is a finished roadmap that is not, or not yet, in the history folder. */
export function readArchitecture(
  snapshot: Snapshot,
  scope: string,
  configured?: string,
  previous?: Document,
): Architecture {
  const diagnostics: Diagnostic[] = [];
  const warn = (code: string, message: string, file?: string): void =>
    void diagnostics.push({ level: "warning", code, message, file });
  const read = (file: string): Block[] => {
    const text = snapshot.read(file);
    const blocks = blocksOf(text ?? "");
    if (!blocks.some(({ depth }) => depth))
      warn(
        "odd-document",
        text === undefined
          ? "It cannot be read, so it gives no context."
          : "It has no headings, so it gives little context.",
        file,
      );
    return blocks;
  };
  const places = configured
    ? [joinPath(configured), joinPath(scope, configured)]
    : USUAL_PLACES.map((path) => joinPath(scope, path));
  const document = places.map(snapshot.realPath).find(snapshot.has);
  if (configured && !document)
    warn(
      "no-architecture-document",
      `No architecture document was found at ${places[0]}, so the plan rests on the code alone.`,
    );

  const all = document ? read(document) : [];
  const phaseOf = ({ headings }: Block): number =>
    Number(headings.map((heading) => PHASE_HEADING.exec(proseOf(heading))?.[1]).find(Boolean) ?? Number.NaN);
  const numbers = all.map(phaseOf);
  const blocks = all.filter((_, index) => Number.isNaN(numbers[index]));
  const phases = new Map<number, PhaseRecord>();
  for (const number of new Set(numbers.filter(Number.isInteger))) {
    phases.set(
      number,
      readPhase(
        number,
        document ?? "",
        all.filter((_, index) => numbers[index] === number),
        false,
      ),
    );
  }
  const historyFolders = [
    joinPath(scope, "docs/architecture/history"),
    document && joinPath(folderOf(document), "history"),
  ];
  for (const file of snapshot.files.filter((path) => historyFolders.includes(folderOf(path)))) {
    const number = Number(/^phase-?(\d+)\b.*\.md$/i.exec(nameOf(file))?.[1]);
    if (Number.isInteger(number)) phases.set(number, readPhase(number, file, read(file), true));
  }
  if (previous) {
    const own = blocksOf(previous.text);
    const number = own.map(phaseOf).find(Number.isInteger) ?? Math.max(0, ...phases.keys()) + 1;
    const record = readPhase(number, previous.file, own, true);
    if (record.metrics.length === 0)
      warn("odd-document", "It has no table of metrics and targets, so no miss is carried over.", previous.file);
    phases.set(number, record);
  }

  const latestFirst = [...phases.values()].sort((a, b) => b.number - a.number);
  const [latest] = latestFirst;
  const sources = [...(latest ? [latest] : []), ...(document ? [{ file: document, blocks }] : [])];
  return {
    document,
    blocks,
    concepts: conceptsOf(blocks),
    acceptedTypes: acceptedTypesOf(blocks),
    phases: latestFirst,
    leadingCandidate: sources.flatMap(({ file, blocks }) =>
      leadingCandidatesIn(blocks, latest?.number ?? 0).map((text) => ({ file, text })),
    )[0],
    deferred: latest ? latest.deferred.map((text) => ({ file: latest.file, text })) : deferredInPlans(snapshot, scope),
    diagnostics,
  };
}

/** The headings inside a first-principles section or, where it has none, its own. */
function conceptsOf(blocks: readonly Block[]): string[] {
  const inSection = blocks.filter(
    ({ depth, headings }) => depth && headings.some((heading) => FIRST_PRINCIPLES.test(heading)),
  );
  const inner = inSection.filter(({ text }) => !FIRST_PRINCIPLES.test(text));
  return (inner.length > 0 ? inner : inSection).map(({ text }) => proseOf(text));
}

function acceptedTypesOf(blocks: readonly Block[]): Set<string> {
  const statements = blocks.flatMap(
    ({ text, table }) =>
      table?.rows.map((cells) => cells.join(" ")) ?? sentencesOf(text).flatMap((sentence) => sentence.split("; ")),
  );
  return new Set(statements.filter((statement) => /(?<!not )\baccepted\b/i.test(statement)).flatMap(codeSpansOf));
}

/** The last first, less those that were the candidate for a phase that is over. */
function leadingCandidatesIn(blocks: readonly Block[], latest: number): string[] {
  return blocks.toReversed().flatMap(({ text, depth }, index, reversed) => {
    if (!LEADING.test(text)) return [];
    const sentences = sentencesOf(depth ? `${text}: ${reversed[index - 1]?.text ?? ""}` : text);
    const at = sentences.findIndex((sentence) => LEADING.test(sentence));
    const phase = Number(
      /leading (?:candidate for )?phase (\d+)/i.exec(sentences[at] ?? "")?.[1] ?? Number.POSITIVE_INFINITY,
    );
    return at >= 0 && phase > latest ? sentences.slice(at, at + 2).join(" ") : [];
  });
}

/** A package without phases may keep one numbered plan for each issue. */
function deferredInPlans(snapshot: Snapshot, scope: string): Remark[] {
  const folder = joinPath(scope, "docs/plans");
  const plans = snapshot.files.filter((file) => folderOf(file) === folder && /^\d+-.*\.md$/.test(nameOf(file)));
  return plans.slice(-RECENT_PLANS).flatMap((file) =>
    blocksOf(snapshot.read(file) ?? "")
      .filter(({ headings, depth }) => !depth && /non-goals/i.test(headings.at(-1) ?? ""))
      .flatMap(({ text }) => (deferralsIn(text).length > 0 ? { file, text: proseOf(text) } : [])),
  );
}
