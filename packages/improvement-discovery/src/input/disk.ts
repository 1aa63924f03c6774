import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, sep } from "node:path";
import { packageNameOf, type Snapshot } from "@x/codebase";
import { memoize } from "@x/core";
import type { Machine } from "../patches/compiler.js";
import { loadTypeScript } from "../patches/typescript.js";
import { LIBRARIES } from "../patches/workspace.js";

/** Without `dir` there is only the snapshot. As everywhere, no path or link is followed out of the repo. */
export function machineFor(snapshot: Snapshot, dir?: string): Machine {
  return {
    savedText(file) {
      if (dir === undefined) return snapshot.read(file);
      const bytes = readFileSync(join(dir, file));
      return isUtf8(bytes) ? bytes.toString() : undefined;
    },
    isInstalled(module, from) {
      const name = isBuiltin(module) ? "node" : packageNameOf(module);
      const names = [name, `@types/${name.replace(/^@/, "").replace("/", "__")}`];
      const folders = from
        .split("/")
        .map((_, depth, parts) => join(dir ?? "", ...parts.slice(0, depth), "node_modules"));
      return dir !== undefined && folders.some((folder) => names.some((each) => existsSync(join(folder, each))));
    },
    async openDisk() {
      const host = await loadTypeScript();
      const root = dir === undefined ? "/repo" : realpathSync(dir).replaceAll(sep, "/");
      const realpath = memoize((path: string): string => host.realpath?.(path) ?? path);
      const fileExists = memoize((path: string): boolean =>
        path.startsWith(`${LIBRARIES}/`)
          ? host.fileExists(path)
          : dir !== undefined && host.fileExists(path) && realpath(path).startsWith(`${root}/`),
      );
      return { root, realpath, fileExists, readFile: (path) => (fileExists(path) ? host.readFile(path) : undefined) };
    },
  };
}

/** Changes when packages are installed or removed, which no snapshot shows. */
export function installStamp(dir: string): number | undefined {
  return statSync(join(dir, "node_modules"), { throwIfNoEntry: false })?.mtimeMs;
}
