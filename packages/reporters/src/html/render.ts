import { identify, type SavedResult } from "../saved-result.js";
import { lineReader, type ReadLines } from "../sources.js";
import { couplingPage } from "./coupling/page.js";
import { featuresPage } from "./features.js";
import type { HtmlOptions } from "./options.js";
import { type Page, renderPage } from "./page.js";
import { reviewPage } from "./review.js";
import { roadmapPage } from "./roadmap/page.js";

/** A result as one HTML file that loads nothing else. */
export function renderHtml(result: SavedResult, options: HtmlOptions = {}): string {
  return renderPage(pageOf(result, lineReader(options.sources)), options);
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
