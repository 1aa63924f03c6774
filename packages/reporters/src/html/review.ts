import { countOf } from "@x/core";
import { placeOf } from "../places.js";
import { SMELL_RULES } from "../rules/smells.js";
import { describeGap, type Review } from "../saved-result.js";
import { couplingPage } from "./coupling/page.js";
import { flagTables } from "./features.js";
import { type Content, code, html, prose } from "./markup.js";
import type { HtmlOptions } from "./options.js";
import type { Page } from "./page.js";
import { card, caution, diagnosticList, list, section, type Tone, verdictBanner } from "./parts.js";

const TONES: Readonly<Record<string, Tone>> = { APPROVED: "good", "TECH-DEBT": "warn" };
const NOT_BLOCKING = "This does not count towards the decision.";

export function reviewPage(review: Review, options: HtmlOptions): Page {
  const { architecture, smells, features, diagnostics } = review;
  const decision = { word: review.decision, tone: TONES[review.decision] ?? "bad" };
  const gaps = Object.entries({ Smells: smells, Features: features }).flatMap(([name, row]) =>
    row && !row.result ? describeGap(name, row) : [],
  );
  const remarks = [...gaps, ...review.notices.map(prose)];
  const rows = [smellsSection(review), featuresSection(review)];
  if (architecture.result) {
    const page = couplingPage({ ...architecture.result, diagnostics }, options, { decision, remarks, rows });
    return { ...page, kind: "Review", contents: { ...page.contents, smells: "Smells", features: "Features" } };
  }
  // An approval that rests on nothing does not get the colour of a clean result.
  const tone = decision.tone === "good" ? "plain" : decision.tone;
  return {
    kind: "Review",
    contents: {},
    body: [
      verdictBanner({ ...decision, tone, text: describeGap("Architecture", architecture) }),
      caution(diagnostics, remarks),
      rows,
      remarks.length + diagnostics.length > 0 &&
        section("notes", "Notes", false, card([list(remarks), diagnosticList(diagnostics)])),
    ],
  };
}

function smellsSection({ smells }: Review): Content {
  if (!smells?.result) return undefined;
  const items = smells.result.map(
    (smell) =>
      html`<b>${SMELL_RULES.ruleOf(smell.detector).title}</b> at ${code(placeOf(smell))}: ${prose(smell.message)} ${prose(smell.proposal)}`,
  );
  return section("smells", "Code smells that the change adds", NOT_BLOCKING, card(list(items) || "None."));
}

function featuresSection({ features }: Review): Content {
  const files = features?.result?.map(({ file, health, error, introduced }) => [
    card([
      code(file),
      health ? ` is ${health}. The change adds ${countOf(introduced.length, "flag")}.` : ` was not read: ${error}`,
    ]),
    introduced.length > 0 && flagTables(introduced),
  ]);
  return files && section("features", "Feature balance", NOT_BLOCKING, files);
}
