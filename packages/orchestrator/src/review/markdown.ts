import { type Location, markdownCode, placeName, proseAsMarkdown } from "@x/core";
import type { LinkTo } from "@x/forge";

const LONGEST_PROSE = 1000;

/** A place in the code, as Markdown. */
export type PlaceWriter = (place: Location) => string;

export function placeWriter(link?: LinkTo): PlaceWriter {
  return (place) => {
    const [text, url] = [markdownCode(placeName(place)), link?.(place)];
    return url ? `[${text}](${url})` : text;
  };
}

/** At most `most` UTF-16 units, with no character cut in half. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A result's prose as Markdown of a bounded length, however long the repo's names are. */
export function prose(text: string, options?: { inTable: boolean }): string {
  return proseAsMarkdown(clip(text, LONGEST_PROSE), options);
}

/** The longest text that `render` gives within `limit` characters, for a count from 0 to `most`. */
export function longestWithin(limit: number, most: number, render: (count: number) => string): string {
  const whole = render(most);
  if (whole.length <= limit) return whole;
  let [fits, tooMany] = [0, most];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (render(count).length <= limit) fits = count;
    else tooMany = count;
  }
  return render(fits);
}
