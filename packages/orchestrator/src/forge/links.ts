import { type Location, markdownCode } from "@x/core";

/** A place in the code, as Markdown. */
export type PlaceWriter = (place: Location) => string;

export interface LinkTarget {
  webUrl: string;
  commit: string;
  /** The analysed folder's path in the repository. */
  prefix: string;
  /** Files whose lines are not those of the commit. */
  edited?: readonly string[];
}

export function placeName({ file, line, endLine }: Location): string {
  return `${file}:${line}${endLine ? `-${endLine}` : ""}`;
}

/** Links to the commit rather than the branch, so that the lines stay right. Gitea takes GitHub's form too. */
export function placeWriter(target?: LinkTarget): PlaceWriter {
  return (place) => {
    const { file, line, endLine } = place;
    const text = markdownCode(placeName(place));
    if (!target || target.edited?.includes(file)) return text;
    const path = (target.prefix + file).split("/").map(encodeSegment).join("/");
    return `[${text}](${target.webUrl}/blob/${target.commit}/${path}#L${line}${endLine ? `-L${endLine}` : ""})`;
  };
}

/** A bracket would end the Markdown link. */
function encodeSegment(segment: string): string {
  return encodeURIComponent(segment).replaceAll("(", "%28").replaceAll(")", "%29");
}
