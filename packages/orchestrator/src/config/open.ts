import { existsSync, realpathSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import {
  folderOf,
  joinPath,
  leavesRoot,
  placeInRepo,
  type Revision,
  readFileAt,
  readLeftOut,
  requireCommit,
} from "@x/codebase";
import { PoiseError } from "@x/core";
import { absentConfig, type Config, loadConfig, misnamedError, parseConfig } from "./load.js";

const MOST_LINKS = 40;

/** Where a command takes its settings from. */
export interface ConfigSource {
  /** A file on disk, to read instead of any poise.yaml. */
  config?: string;
  /** The commit that is analysed. Default: the work tree. */
  head?: string;
  /** Nothing above the folder may be read. */
  confined?: boolean;
}

export type Place = ReturnType<typeof placeInRepo>;

/** The config of `dir`. */
export function openConfig(dir: string, { config, head, confined }: ConfigSource = {}): Config {
  if (config !== undefined) return loadConfig(dir, config);
  if (head === undefined) return configOnDisk(dir);
  const { root, folder } = placeOf(dir, confined);
  const commit = requireCommit(root, head);
  const found = configInCommit(root, { name: head, commit }, joinPath(folder, "poise.yaml"));
  const misnamed = joinPath(folder, "poise.yml");
  if (found.isAbsent && readFileAt(root, commit, misnamed)) throw misnamedError(`${head}:${misnamed}`);
  return found;
}

export function placeOf(dir: string, confined = false): Place {
  return confined ? { root: dir, folder: "." } : placeInRepo(dir);
}

/** The config at `path` below `root`, as a commit has it. Messages name it as git does: `main:poise.yaml`. */
export function configInCommit(root: string, { name: ref, commit }: Required<Revision>, path: string): Config {
  const name = `${ref}:${path}`;
  let entry = readFileAt(root, commit, path);
  if (!entry) return absentConfig(name);
  let target = path;
  for (let links = 0; entry?.isLink && links < MOST_LINKS; links++) {
    const link = entry.bytes.toString();
    target = joinPath(folderOf(target), link);
    entry = posix.isAbsolute(link) || leavesRoot(target) ? undefined : readFileAt(root, commit, target);
  }
  if (!entry || entry.isLink) {
    const mend = "Commit the config itself, or name its file with --config.";
    throw new PoiseError("unreadable", `${name} is a link that leads to no file of that commit.`, mend);
  }
  return { ...parseConfig(entry.bytes, name), target: resolve(realpathSync(root), target) };
}

/** Where a sparse checkout leaves `poise.yaml` out, it is read from git. */
function configOnDisk(dir: string): Config {
  const file = join(dir, "poise.yaml");
  if (existsSync(file)) return { ...loadConfig(dir), target: realpathSync(file) };
  const bytes = readLeftOut(dir, "poise.yaml");
  return bytes ? parseConfig(bytes, file) : loadConfig(dir);
}
