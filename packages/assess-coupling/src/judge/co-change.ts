import { type History, indexCommits } from "@x/codebase";
import type { Link } from "../model/link.js";

/** Counts the commits that touched both ends of one of the links. */
export function countCoChanges({ commits }: History): (links: readonly Link[]) => number {
  const { commitsToBoth } = indexCommits(commits);
  return (links) =>
    new Set(links.flatMap(({ sites, origin }) => sites.flatMap(({ file }) => commitsToBoth(file, origin.file)))).size;
}
