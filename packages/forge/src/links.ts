import type { Location } from "@x/core";

/** The address of a place on the forge, if it has one. */
export type LinkTo = (place: Location) => string | undefined;

interface LinkTarget {
  webUrl: string;
  commit: string | undefined;
  /** The analysed folder's path in the repository. */
  prefix: string;
  /** Files whose lines are not those of the commit. */
  edited?: readonly string[];
}

/** Links to the commit rather than the branch, so that the lines stay right. Gitea takes GitHub's form too. */
export function linker({ webUrl, commit, prefix, edited }: LinkTarget): LinkTo {
  return ({ file, line, endLine }) => {
    if (!commit || edited?.includes(file)) return undefined;
    const path = (prefix + file).split("/").map(encodeSegment).join("/");
    return `${webUrl}/blob/${commit}/${path}#L${line}${endLine ? `-L${endLine}` : ""}`;
  };
}

/** A bracket would end a Markdown link. */
function encodeSegment(segment: string): string {
  return encodeURIComponent(segment).replaceAll("(", "%28").replaceAll(")", "%29");
}
