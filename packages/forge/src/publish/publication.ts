import type { Location } from "@x/core";
import type { LinkTo } from "../links.js";

/** A review, as far as a forge needs to know it. */
export interface Publication {
  decision: string;
  /** The one that was reviewed. A review that failed may not have got as far. */
  commit?: string;
  /** The whole review as Markdown, in at most `limit` characters. */
  render(link: LinkTo | undefined, limit: number): string;
  /** The worst first within each level. */
  notes: readonly Finding[];
  /** A part of the review failed or was skipped, so what is missing from `notes` may not be mended. */
  isPartial: boolean;
}

/** What a review says about one place in the code. */
export interface Note {
  level: "error" | "warning" | "notice";
  title: string;
  /** Plain text. */
  lines: string[];
  place?: Location;
}

/** A note that can also be a comment on a line. */
export interface Finding extends Note {
  /** The same from one push to the next. Several may share it. */
  id: string;
  /** Where it can stand, the best first. */
  places: readonly Location[];
  /** As paragraphs of Markdown. */
  paragraphs(link: LinkTo): string[];
}
