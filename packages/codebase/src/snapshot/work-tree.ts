import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { type Diagnostic, messageOf, PoiseError } from "@x/core";
import ignore from "ignore";
import type { FactCache } from "../cache/cache.js";
import { runGit, splitAtNul } from "../git/run.js";
import { createContentIds, type Stamp, stampOf } from "./content-ids.js";
import { createSnapshot, MAX_FILE_BYTES, type Snapshot, tooLarge } from "./snapshot.js";

export function requireFolder(dir: string): void {
  try {
    readdirSync(dir);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new PoiseError("not-found", `The folder ${dir} does not exist.`, "Check the path.");
    if (code === "ENOTDIR")
      throw new PoiseError("not-found", `${dir} is not a folder.`, "Name the folder of the repo.");
    throw new PoiseError("unreadable", `Cannot read the folder ${dir} (${code}).`, "Check its permissions.");
  }
}

/** `dir` as it is on disk: tracked and untracked files, less the ignored ones. It need not be in a git repository. */
export function snapshotOfWorkTree(dir: string, cache?: FactCache): Snapshot {
  requireFolder(dir);
  const root = resolve(dir) + sep;
  const diagnostics: Diagnostic[] = [];
  const listedAt = Date.now();
  const stamps = new Map<string, Stamp>();
  const links = new Map<string, string>();
  for (const path of listWithGit(dir) ?? listByWalking(dir, diagnostics)) {
    try {
      const stats = lstatSync(root + path, { throwIfNoEntry: false });
      if (stats?.isFile()) stamps.set(path, stampOf(stats));
      else if (stats?.isSymbolicLink()) links.set(path, readlinkSync(root + path).replaceAll(sep, "/"));
      else if (stats?.isDirectory()) {
        diagnostics.push({
          level: "info",
          code: "nested-repository",
          file: path,
          message: "A repository of its own; not read.",
        });
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOTDIR") diagnostics.push(unreadable(path, error));
    }
  }
  const readBytes = (path: string): Buffer | Error => {
    if ((stamps.get(path)?.size ?? 0) > MAX_FILE_BYTES) return tooLarge();
    try {
      return readFileSync(root + path);
    } catch (error) {
      return new Error(reasonOf(error));
    }
  };
  const ids = createContentIds(stamps, readBytes, cache, listedAt);
  return createSnapshot({
    files: [...stamps.keys()],
    links,
    diagnostics,
    contentId: ids.idOf,
    readBytes: (paths) => paths.map(ids.read),
  });
}

function listWithGit(dir: string): Set<string> | undefined {
  const { ok, stdout } = runGit(dir, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  // Git lists nothing in a folder that an enclosing repository ignores.
  return ok && stdout.length > 0 ? new Set(splitAtNul(stdout)) : undefined;
}

function listByWalking(dir: string, diagnostics: Diagnostic[]): string[] {
  const ignored = ignore({ allowRelativePaths: true }).add([".git", "node_modules"]);
  const rules = join(dir, ".gitignore");
  if (statSync(rules, { throwIfNoEntry: false })?.isFile()) ignored.add(readFileSync(rules, "utf8"));
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
        const path = `${folder}${entry.name}${entry.isDirectory() ? "/" : ""}`;
        if (!ignored.ignores(path)) (entry.isDirectory() ? folders : files).push(path);
      }
    } catch (error) {
      diagnostics.push(unreadable(folder, error));
    }
  }
  return files;
}

/** Node's message holds the absolute path, which has no place in a result. */
function reasonOf(error: unknown): string {
  return messageOf(error).split(",")[0] ?? "";
}

function unreadable(file: string, error: unknown): Diagnostic {
  return { level: "warning", code: "unreadable-file", file, message: `Not read: ${reasonOf(error)}.` };
}
