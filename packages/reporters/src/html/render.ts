import { maskText } from "@x/core";
import { identify, type SavedResult } from "../saved-result.js";
import { couplingPage } from "./coupling/page.js";
import { featuresPage } from "./features.js";
import type { HtmlOptions } from "./options.js";
import { type Page, renderPage } from "./page.js";
import { replayPage } from "./replay/page.js";
import { reviewPage } from "./review.js";
import { roadmapPage } from "./roadmap/page.js";

/** A result as one HTML file that loads nothing else. */
export function renderHtml(result: SavedResult, options: HtmlOptions = {}): string {
  const commits = options.commits?.map((commit) => ({ ...commit, title: maskText(commit.title) }));
  const shown = { ...options, commits };
  return renderPage(pageOf(result, shown), shown);
}

function pageOf(saved: SavedResult, options: HtmlOptions): Page {
  const { check, result } = identify(saved);
  switch (check) {
    case "review":
      return reviewPage(result, options);
    case "assess-coupling":
      return couplingPage(result, options);
    case "improvement-discovery":
      return roadmapPage(result);
    case "feat-balance":
      return featuresPage(result);
    case "replay":
      return replayPage(result, options);
  }
}
