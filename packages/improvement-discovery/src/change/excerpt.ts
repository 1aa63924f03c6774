import { folderOf, isCodeFile, isFrameworkConfig, nameOf, type Snapshot } from "@x/codebase";

/** What tells a file's package and role, and where its imports lead. */
const LAYOUT = /^(package\.json|pnpm-workspace\.yaml|lerna\.json|[jt]sconfig.*\.json)$/;

/**
 * The snapshot with only `paths` and the configs above them. An import of any other file still resolves, but finds it
 * empty, so that reading stops there. `withAllPackages` lets imports of other packages resolve too.
 */
export function excerptOf(snapshot: Snapshot, paths: readonly string[], withAllPackages: boolean): Snapshot {
  const kept = new Set(paths);
  const above = new Set(["."]);
  for (const path of paths) for (let at = folderOf(path); !above.has(at); at = folderOf(at)) above.add(at);
  const isConfig = (path: string): boolean =>
    above.has(folderOf(path))
      ? LAYOUT.test(nameOf(path)) || isFrameworkConfig(path)
      : withAllPackages && nameOf(path) === "package.json";
  const files = snapshot.files.filter((path) => kept.has(path) || isConfig(path));
  // From a commit, each single read would cost a process.
  const texts = snapshot.readAll(files);
  const isBlank = (path: string): boolean => !texts.has(path) && isCodeFile(path) && snapshot.has(path);
  const readAll = (wanted: readonly string[]): Map<string, string | Error> =>
    new Map(
      wanted.flatMap((path): [string, string | Error][] => {
        const text = texts.get(path) ?? (isBlank(path) ? "" : snapshot.read(path));
        return text === undefined ? [] : [[path, text]];
      }),
    );
  return {
    ...snapshot,
    files,
    readAll,
    read(path) {
      const [text] = readAll([path]).values();
      return typeof text === "string" ? text : undefined;
    },
    contentId: (path) => (isBlank(path) ? "blank" : snapshot.contentId(path)),
    state: () => undefined,
  };
}
