import { type Snapshot, textOf } from "./snapshot.js";

const MOST_CHARACTERS = 50_000_000;

/**
 * Gives snapshots one memory of what was read. Each read from git costs a process, and commits share most files. What
 * `onDisk` has with the same content is read from there.
 */
export function createTextMemory(onDisk?: Snapshot): (snapshot: Snapshot) => Snapshot {
  const texts = new Map<string | undefined, string | Error>();
  let characters = 0;
  return (snapshot) => {
    const readAll: Snapshot["readAll"] = (paths) => {
      if (characters > MOST_CHARACTERS) {
        texts.clear();
        characters = 0;
      }
      const present = paths.filter(snapshot.has);
      const isOnDisk = (path: string): boolean => onDisk?.contentId(path) === snapshot.contentId(path);
      const fromDisk = onDisk?.readAll(present.filter(isOnDisk));
      // Asked again after the read, in case the file has just been saved.
      const rest = present.filter((path) => !isOnDisk(path) && !texts.has(snapshot.contentId(path)));
      for (const [path, text] of snapshot.readAll(rest)) {
        texts.set(snapshot.contentId(path), text);
        if (typeof text === "string") characters += text.length;
      }
      return new Map(present.map((path) => [path, texts.get(snapshot.contentId(path)) ?? fromDisk?.get(path) ?? ""]));
    };
    return { ...snapshot, readAll, read: (path) => textOf(readAll([snapshot.realPath(path)])) };
  };
}
