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
  notes: readonly Note[];
}

/** What a review says about one place in the code. */
export interface Note {
  level: "error" | "warning" | "notice";
  title: string;
  /** Plain text. */
  lines: string[];
  place?: Location;
}
