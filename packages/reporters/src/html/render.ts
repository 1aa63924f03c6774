import { identify, type SavedResult } from "../saved-result.js";
import { lineReader, type ReadLines, type Sources } from "../sources.js";
import { couplingPage } from "./coupling/page.js";
import { featuresPage } from "./features.js";
import { type Page, renderPage } from "./page.js";
import { reviewPage } from "./review.js";
import { roadmapPage } from "./roadmap/page.js";

export interface HtmlOptions {
  /** The text of the `citedFiles`, for the code at both ends of a finding. */
  sources?: Sources;
  /** What was analysed, such as the repository's name. */
  title?: string;
}

/** A result as one HTML file that loads nothing else. */
export function renderHtml(result: SavedResult, { sources, title }: HtmlOptions = {}): string {
  return renderPage(pageOf(result, lineReader(sources)), title);
}

function pageOf(saved: SavedResult, readLines: ReadLines): Page {
  const { check, result } = identify(saved);
  switch (check) {
    case "review":
      return reviewPage(result, readLines);
    case "assess-coupling":
      return couplingPage(result, readLines);
    case "improvement-discovery":
      return roadmapPage(result);
    case "feat-balance":
      return featuresPage(result);
  }
}
