import {
  type Codebase,
  isCodeFile,
  type Reader,
  type Repo,
  type RoleOptions,
  readCodebase,
  type Snapshot,
} from "@x/codebase";
import type { RunControls } from "@x/core";
import type { KnownFile } from "../claim.js";
import { claimCollector, claimsInText } from "../kinds/all.js";
import { acceptancesIn } from "./acceptances.js";

/** The `import.meta.url` of the bundle with the collectors. A codebase whose claims are read must list it in its `sources`. */
export const SOURCE: string = import.meta.url;

const READER: Reader = { collectorsFor: () => [], sources: [SOURCE] };

/** A codebase for the questions of this package. It parses a file only when that is asked about. */
export function openCodebase(repo: Repo, snapshot: Snapshot, options: RoleOptions & RunControls): Promise<Codebase> {
  return readCodebase(snapshot, { ...options, repo, reader: READER, only: [] });
}

/** These files, with all that they state. Those that are missing, unreadable or generated are left out. */
export function readKnownFiles(codebase: Codebase, paths: Iterable<string>): Map<string, KnownFile> {
  const wanted = [...new Set(paths)];
  codebase.load(wanted, claimCollector);
  const files = new Map<string, KnownFile>();
  for (const [path, text] of codebase.snapshot.readAll(wanted)) {
    const claims = isCodeFile(path) ? codebase.factsOf(claimCollector, path) : [];
    const { generated, syntaxError } = codebase.moduleOf(path) ?? {};
    if (typeof text !== "string" || !claims || (generated && codebase.roleOf(path) !== "source")) continue;
    files.set(path, {
      path,
      text,
      // Claims are told apart by identity, and files with the same content share their facts.
      claims: [...claims.map((claim) => ({ ...claim })), ...claimsInText(path, text)],
      acceptances: acceptancesIn(text),
      syntaxError,
    });
  }
  return files;
}
