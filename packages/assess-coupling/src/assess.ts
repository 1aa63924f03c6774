import { isAbsolute, relative } from "node:path";
import {
  type Change,
  changedFiles,
  findTip,
  openChange,
  openChangeAround,
  openFactCache,
  placeInRepo,
  readHistory,
  remember,
  type Snapshot,
  snapshotOfFiles,
} from "@x/codebase";
import { PoiseError, parseOptions, type RunControls } from "@x/core";
import { HISTORY_LENGTH, KNOWLEDGE_SOURCE, openLibrary } from "@x/knowledge";
import { readAdoption } from "./context/adoption.js";
import { normalFolder } from "./context/declarations.js";
import { writeReport } from "./io/report-file.js";
import { auditedSnapshot } from "./io/snapshot.js";
import type { Run } from "./judge/assessment.js";
import { assessWhole } from "./judge/audit.js";
import { assessChange } from "./judge/change.js";
import { type CouplingOptions, DEFAULT_OUTPUT, optionsSchema, type Settings } from "./options.js";
import type { CouplingResult } from "./result.js";

/** Assesses the coupling of a codebase, or of a change to it. Only an audit writes anything: its report. */
export async function assessCoupling(input: CouplingOptions = {}): Promise<CouplingResult> {
  // Not in the signature, which the published types repeat: they leave `origin` out.
  const { signal, onProgress, origin, onChange, ...options } = input;
  const settings = settle({ ...parseOptions(optionsSchema, options), origin });
  const { dir, files, head } = settings;
  const controls: RunControls = { signal, onProgress };
  const cache = openFactCache(
    settings.cache && !files ? { dir, name: "coupling", source: [import.meta.url, KNOWLEDGE_SOURCE] } : undefined,
  );
  const runOn = async (snapshot: Snapshot): Promise<Run> => ({
    settings,
    adoption: await readAdoption(snapshot),
    cache,
    controls,
    isCutOff: settings.folderOnly === true && !files && placeInRepo(dir).folder !== ".",
  });

  // Where the report goes, and under which date, bears on no finding.
  const given = { ...settings, output: undefined, date: undefined };

  signal?.throwIfAborted();
  if (settings.scope === "diff") {
    const open = settings.folderOnly ? openChange : openChangeAround;
    const change = files ? changeInMemory(settings.baseFiles ?? {}, files) : open(dir, settings, cache);
    onChange?.(change);
    const sides = [change.base, change.head];
    const revisions = sides.map(({ name, commit }) => ({ name, commit }));
    const root = files || settings.folderOnly ? dir : placeInRepo(dir).root;
    const tip = change.base.commit ? findTip(root, change.base.commit) : undefined;
    const question = { kind: "diff", snapshots: sides.map(({ snapshot }) => snapshot), given: [given, revisions, tip] };
    return remember(cache, question, async () => {
      const history = tip && readHistory(root, tip, { limit: HISTORY_LENGTH, signal });
      const library = await openLibrary(settings.cache && !files ? root : undefined, controls, cache);
      try {
        return await assessChange(change, { ...(await runOn(change.head.snapshot)), library, history });
      } finally {
        await library.close();
      }
    });
  }
  const snapshot = auditedSnapshot(settings, cache);
  const tip = files ? undefined : findTip(dir, head);
  const result = await remember(cache, { kind: "audit", snapshots: [snapshot], given: [given, tip] }, async () => {
    const history = readHistory(dir, tip, { limit: 500, signal });
    return assessWhole(snapshot, await runOn(snapshot), history);
  });
  const output = settings.output ?? (files ? false : DEFAULT_OUTPUT);
  return output ? writeReport(result, dir, output, settings.date) : result;
}

/** Detects the scope, and refuses options that it would ignore. */
function settle(settings: Settings): Settings {
  const { dir, area, base, head, files, baseFiles, output } = settings;
  const scope = settings.scope ?? (base || head || baseFiles ? "diff" : "full");
  const refuse = (problem: string, mend: string): never => {
    throw new PoiseError("invalid-option", problem, mend);
  };
  if (scope === "diff" && area)
    refuse("An area narrows a full audit, not a diff.", "Leave it out, or use the full scope.");
  if (scope === "diff" && output)
    refuse("A diff verdict writes no report.", "Leave the output folder out, or use the full scope.");
  if (scope === "full" && (base || baseFiles))
    refuse("A full audit compares with no base.", "Leave it out, or use the diff scope.");
  if (files ? base || head : baseFiles)
    refuse(
      "Files in memory cannot be compared with a git ref.",
      "Pass `files` with `baseFiles`, or `base` with `head`.",
    );
  const folder = area && normalFolder(isAbsolute(area) ? relative(dir, area) : area);
  return { ...settings, scope, area: folder === "." ? undefined : folder };
}

function changeInMemory(baseFiles: Record<string, string>, files: Record<string, string>): Change {
  const [before, after] = [snapshotOfFiles(baseFiles), snapshotOfFiles(files)];
  return {
    base: { name: "the base files", snapshot: before },
    head: { name: "the files", snapshot: after },
    files: changedFiles(before, after),
  };
}
