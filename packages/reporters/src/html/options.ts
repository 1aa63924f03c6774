import type { Sources } from "../sources.js";

export interface HtmlOptions {
  /** The text of the `citedFiles`, for the code at both ends of a finding. */
  sources?: Sources;
  /** What was analysed, such as the repository's name. */
  title?: string;
  /** The commit that was analysed, or all those of a replay, the oldest first. A date is YYYY-MM-DD. */
  commits?: readonly { commit: string; date: string; title: string }[];
  /** The files that were analysed differ from that commit. */
  uncommitted?: boolean;
  /** The text of some files at a git ref. It shows which lines a change added, and gives a replay its code. */
  sourcesAt?(ref: string, files: readonly string[]): Sources;
}
