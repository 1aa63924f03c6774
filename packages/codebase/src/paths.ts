import { posix } from "node:path";

// Paths here are relative to the snapshot, use `/`, and call its root ".".

export function folderOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? "." : path.slice(0, slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function joinPath(...parts: string[]): string {
  return posix.join(...parts).replace(/\/$/, "");
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "." || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/"));
}

/** `path` must be within `folder`. */
export function pathBelow(path: string, folder: string): string {
  return folder === "." ? path : path.slice(folder.length + 1);
}

export function leavesRoot(path: string): boolean {
  return path === ".." || path.startsWith("../") || path.startsWith("/");
}

/** The value of the deepest folder that holds `path`. */
export function nearest<Value>(byFolder: ReadonlyMap<string, Value>, path: string): Value | undefined {
  for (let folder = folderOf(path); ; folder = folderOf(folder)) {
    const value = byFolder.get(folder);
    if (value !== undefined || folder === ".") return value;
  }
}
