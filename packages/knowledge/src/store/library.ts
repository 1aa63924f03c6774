import {
  contentKeyOf,
  type FactCache,
  type FileRecord,
  type Guest,
  type ModuleFacts,
  openFactCache,
  type ParseOptions,
  parseFiles,
  placeInRepo,
  type Snapshot,
} from "@x/codebase";
import { memoize, type RunControls } from "@x/core";
import type { Claim, KnownFile } from "../claim.js";
import { claimCollector, claimsInText, indexCollector, keysInText } from "../kinds/all.js";
import type { RepoSettings } from "../model.js";
import { formatOf } from "../support/formats.js";
import { acceptancesIn } from "./acceptances.js";
import { openKeyIndex } from "./key-index.js";

/** Reads the claims of files, and finds files by their claims' keys. One serves any number of snapshots of a repo. */
export interface Library {
  /** Those that are unreadable or generated are left out. */
  read(snapshot: Snapshot, paths: Iterable<string>): Promise<Map<string, KnownFile>>;
  /** Indexes those of `paths` that are new to it. The finder answers with paths among them. */
  open(snapshot: Snapshot, paths: readonly string[]): Promise<(key: number) => string[]>;
  /** Lets it learn from another check's parse: the keys of every file, and the claims of those that will be `read`. */
  guestFor(read: ReadonlySet<string>): Guest;
  close(): Promise<void>;
}

/** The `import.meta.url` of the bundle with the collectors. */
export const SOURCE: string = import.meta.url;
/** The claims of about this much text are kept for the next commit or question. */
const MOST_KEPT_CHARACTERS = 12_000_000;

function versionOf(snapshot: Snapshot, path: string): string | undefined {
  const format = formatOf(path);
  const id = format === "code" ? contentKeyOf(snapshot, path) : snapshot.contentId(path);
  return id && (format === "code" ? id : `${id}.${format}`);
}

function factsIn<Facts>({ facts }: FileRecord, id: string): Facts | undefined {
  return (facts?.module as ModuleFacts | undefined)?.generated ? undefined : (facts?.[id] as Facts | undefined);
}

/** What a parse gives for `KnownFile`. A file without claims is unreadable or generated. */
type Parsed = Partial<Pick<KnownFile, "claims" | "syntaxError">>;

/**
 * `dir` names the repo whose index on disk to use. Without it, nothing is kept. With a `cache`, the next run need not
 * parse the files that this one reads.
 */
export async function openLibrary(
  dir: string | undefined,
  { signal, onProgress }: RunControls,
  cache?: FactCache,
): Promise<Library> {
  const index = await openKeyIndex(dir === undefined ? undefined : { dir, name: "claims", source: SOURCE });
  const options: ParseOptions = { signal, onProgress, worker: new URL("./worker.js", import.meta.url) };
  const kept = new Map<string, KnownFile | undefined>();
  let keptCharacters = 0;
  const take = (version: string, record: FileRecord): Parsed => {
    index.add(version, factsIn<number[]>(record, indexCollector.id) ?? []);
    const claims = factsIn<Claim[]>(record, claimCollector.id);
    const parsed = { claims, syntaxError: factsIn<ModuleFacts>(record, "module")?.syntaxError };
    if (claims) cache?.set(`claims ${version}`, JSON.stringify(parsed), parsed);
    return parsed;
  };
  const isNew = (snapshot: Snapshot, path: string): boolean => {
    const version = versionOf(snapshot, path);
    return version !== undefined && !index.has(version);
  };

  return {
    async read(snapshot, paths) {
      const idOf = (path: string): string => `${snapshot.contentId(path)} ${path}`;
      const wanted = [...new Set(paths)];
      const files = new Map(wanted.map((path) => [path, kept.get(idOf(path))]));
      const texts = snapshot.readAll(wanted.filter((path) => !kept.has(idOf(path))));
      const keep = (path: string, { claims, syntaxError }: Parsed): void => {
        const text = texts.get(path);
        if (typeof text !== "string") return;
        const file = claims && {
          path,
          text,
          // Claims are told apart by identity, and files with the same content share their entry in the cache.
          claims: [...claims.map((claim) => ({ ...claim })), ...claimsInText(path, text)],
          acceptances: acceptancesIn(text),
          syntaxError,
        };
        files.set(path, file);
        kept.set(idOf(path), file);
        keptCharacters += file ? text.length : 0;
      };
      const code: string[] = [];
      for (const path of texts.keys()) {
        const parsed = formatOf(path) === "code" ? cache?.get(`claims ${versionOf(snapshot, path)}`) : { claims: [] };
        if (parsed) keep(path, parsed as Parsed);
        else code.push(path);
      }
      const once = {
        ...snapshot,
        readAll: (some: readonly string[]) => new Map(some.map((path) => [path, texts.get(path) ?? ""])),
      };
      await parseFiles(
        once,
        code,
        () => [claimCollector, indexCollector],
        { signal },
        (path, record, version) => keep(path, version ? take(version, record) : {}),
      );
      for (const [id, file] of kept) {
        if (keptCharacters <= MOST_KEPT_CHARACTERS) break;
        kept.delete(id);
        keptCharacters -= file?.text.length ?? 0;
      }
      return new Map([...files].flatMap(([path, file]) => (file ? [[path, file]] : [])));
    },

    async open(snapshot, paths) {
      const fresh = paths.filter((path) => isNew(snapshot, path));
      for (const [path, text] of snapshot.readAll(fresh.filter((path) => formatOf(path) !== "code"))) {
        if (typeof text === "string") index.add(versionOf(snapshot, path) ?? "", keysInText(path, text));
      }
      const code = fresh.filter((path) => formatOf(path) === "code");
      await parseFiles(
        snapshot,
        code,
        () => [indexCollector],
        options,
        (_, record, version) => version && take(version, record),
      );
      const pathsOf = new Map<string | undefined, string[]>();
      for (const path of paths) {
        const version = versionOf(snapshot, path);
        if (!pathsOf.get(version)?.push(path)) pathsOf.set(version, [path]);
      }
      // Two runs may have stored the same version.
      return memoize((key: number) => [...new Set(index.find(key))].flatMap((version) => pathsOf.get(version) ?? []));
    },

    guestFor: (read) => ({
      collectorsFor: (path, version) =>
        read.has(path) ? [claimCollector, indexCollector] : index.has(version) ? [] : [indexCollector],
      take,
    }),
    close: index.close,
  };
}

/** Opens the index for one question, and saves it afterwards. `cache` remembers which files on disk are unchanged. */
export async function withLibrary<Answer>(
  { dir, cache: isKept }: RepoSettings,
  controls: RunControls,
  ask: (library: Library, cache: FactCache) => Promise<Answer>,
): Promise<Answer> {
  const cache = openFactCache(isKept ? { dir, name: "stamps", source: SOURCE } : undefined);
  const library = await openLibrary(isKept ? placeInRepo(dir).root : undefined, controls);
  try {
    return await ask(library, cache);
  } finally {
    cache.save();
    await library.close();
  }
}
