import type { Review } from "../saved-result.js";
import type { ReadLines } from "../sources.js";
import { couplingPage } from "./coupling/page.js";
import { prose } from "./markup.js";
import type { Page } from "./page.js";
import { diagnosticList, notices, type Tone, verdictBanner } from "./parts.js";

const TONES: Readonly<Record<string, Tone>> = { APPROVED: "good", "TECH-DEBT": "warn" };

export function reviewPage(review: Review, readLines: ReadLines): Page {
  const { status, result, error } = review.architecture;
  const decision = { word: review.decision, tone: TONES[review.decision] ?? "bad" };
  const remarks = notices(review.notices.map(prose));
  if (result) {
    const coupling = { ...result, diagnostics: review.diagnostics };
    return { ...couplingPage(coupling, readLines, { decision, notices: remarks }), kind: "Review" };
  }
  const text = `Architecture: ${status}${error ? ` (${error})` : ""}.`;
  // An approval that rests on nothing does not get the colour of a clean result.
  const tone = decision.tone === "good" ? "plain" : decision.tone;
  return {
    kind: "Review",
    contents: {},
    body: [verdictBanner({ ...decision, tone, text }), remarks, diagnosticList(review.diagnostics)],
  };
}
